add_library(hexapawn_core STATIC)
add_joined_sources(hexapawn_core engine base game games machine analysis play)
add_joined_sources(hexapawn_core files written formats disk)
# Only this system's file is built, and apart, so that its headers' macros reach nothing else.
set_source_files_properties(disk/file_system_posix.cpp disk/file_system_windows.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(WIN32)
    set_source_files_properties(disk/file_system_posix.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
    set_source_files_properties(disk/file_system_windows.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
target_include_directories(hexapawn_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(hexapawn_core PUBLIC Qt6::Core $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
if(NOT MSVC)
    # Training is the hot loop of the program, and of the tests in every kind of build.
    target_compile_options(hexapawn_core PRIVATE $<IF:$<CONFIG:Release,MinSizeRel>,-O3,-O1>)
endif()
