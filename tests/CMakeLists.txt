find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

add_library(core_support STATIC support/games.cpp support/suite.cpp)
target_link_libraries(core_support PUBLIC hexapawn_core Qt6::Test)
target_compile_definitions(core_support PUBLIC
    HEXAPAWN_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
    HEXAPAWN_CLI="$<TARGET_FILE:hexapawn-cli>")

add_library(window_support STATIC support/child.cpp support/window_fixture.cpp)
target_link_libraries(window_support PUBLIC core_support hexapawn_ui)

set(test_environment QT_QPA_PLATFORM=offscreen LANGUAGE=en LC_ALL=C.UTF-8)

# Builds each NAME_test.cpp into the program, and makes it the test NAME.
function(hexapawn_tests program)
    target_sources(${program} PRIVATE ${ARGN})
    foreach(source IN LISTS ARGN)
        cmake_path(GET source STEM name)
        string(REGEX REPLACE _test$ "" name ${name})
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}" TIMEOUT 900)
    endforeach()
endfunction()

add_executable(core_tests support/core_main.cpp support/model_fixture.cpp)
target_link_libraries(core_tests PRIVATE core_support hexapawn_model)
add_dependencies(core_tests hexapawn-cli)
file(GLOB sources CONFIGURE_DEPENDS core/*_test.cpp model/*_test.cpp)
hexapawn_tests(core_tests ${sources})

add_executable(window_tests support/window_main.cpp)
target_link_libraries(window_tests PRIVATE window_support)
file(GLOB sources CONFIGURE_DEPENDS ui/*_test.cpp)
hexapawn_tests(window_tests ${sources})

# In a browser there are no threads, and a timer drives the same work.
function(hexapawn_tests_without_threads program)
    foreach(suite IN LISTS ARGN)
        add_test(NAME ${suite}_without_threads COMMAND ${program} ${suite})
        set_tests_properties(${suite}_without_threads PROPERTIES
            ENVIRONMENT "${test_environment};HEXAPAWN_NO_THREADS=1" TIMEOUT 900)
    endforeach()
endfunction()
hexapawn_tests_without_threads(core_tests job commands document)
hexapawn_tests_without_threads(window_tests class duel laboratory share tab workshop)

if(NOT MSVC)
    # Optimising the tests themselves takes longer than it saves.
    foreach(target core_support window_support core_tests window_tests)
        target_compile_options(${target} PRIVATE -O0)
    endforeach()
    # Except for this one, which works through every state of the beads.
    set_source_files_properties(core/learning_test.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(smb_share MODULE support/smb_share.cpp)
    target_link_libraries(smb_share PRIVATE ${CMAKE_DL_LIBS})
    add_test(NAME document_on_smb COMMAND core_tests document)
    set_tests_properties(document_on_smb PROPERTIES ENVIRONMENT
        "LD_PRELOAD=$<TARGET_FILE:smb_share>;ASAN_OPTIONS=verify_asan_link_order=0;ON_SMB_SHARE=1")
endif()

add_library(first_paint MODULE EXCLUDE_FROM_ALL benchmark/first_paint.cpp)
target_link_libraries(first_paint PRIVATE Qt6::Gui)
set_target_properties(first_paint PROPERTIES LIBRARY_OUTPUT_DIRECTORY plugins/generic)

add_executable(benchmark EXCLUDE_FROM_ALL benchmark/children.cpp benchmark/commands.cpp
    benchmark/engine.cpp benchmark/frames.cpp benchmark/lesson.cpp benchmark/main.cpp benchmark/window.cpp
    benchmark/workshop.cpp)
target_link_libraries(benchmark PRIVATE window_support)
target_compile_definitions(benchmark PRIVATE HEXAPAWN_PROGRAM="$<TARGET_FILE:hexapawn>"
    HEXAPAWN_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins")
if(NOT MSVC)
    # Its baselines must be built as core is.
    target_compile_options(benchmark PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
add_dependencies(benchmark first_paint hexapawn)

add_executable(pictures EXCLUDE_FROM_ALL pictures/pictures.cpp)
target_link_libraries(pictures PRIVATE window_support)

include(desktop/desktop.cmake)
