add_library(hexapawn_core STATIC)
add_joined_sources(hexapawn_core engine base game games machine analysis play)
add_joined_sources(hexapawn_core files written formats disk)
target_include_directories(hexapawn_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(hexapawn_core PUBLIC Qt6::Core Threads::Threads)
if(NOT MSVC)
    # Training is the hot loop of the program, and of the tests in every kind of build.
    target_compile_options(hexapawn_core PRIVATE $<IF:$<CONFIG:Release>,-O3,-O1>)
endif()
