find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_library(core_support STATIC support/games.cpp)
target_link_libraries(core_support PUBLIC hexapawn_core Qt6::Test)
target_compile_definitions(core_support PUBLIC
    HEXAPAWN_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
    HEXAPAWN_CLI="$<TARGET_FILE:hexapawn-cli>")
target_precompile_headers(core_support PRIVATE <QTest>)

add_library(model_support STATIC support/model_fixture.cpp)
target_link_libraries(model_support PUBLIC core_support hexapawn_model)
target_precompile_headers(model_support PRIVATE <QTest> <QtCore>)

add_library(window_support STATIC support/window_fixture.cpp)
target_link_libraries(window_support PUBLIC core_support hexapawn_ui)
target_precompile_headers(window_support PRIVATE <QTest> <QtWidgets>)

function(hexapawn_tests folder support)
    foreach(name IN LISTS ARGN)
        add_executable(${name}_test ${folder}/${name}_test.cpp)
        target_link_libraries(${name}_test PRIVATE ${support})
        target_precompile_headers(${name}_test REUSE_FROM ${support})
        add_test(NAME ${name} COMMAND ${name}_test)
        set_tests_properties(${name} PROPERTIES
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LANGUAGE=en;LC_ALL=C.UTF-8" TIMEOUT 900)
    endforeach()
endfunction()

hexapawn_tests(core core_support rules other_games learning ways properties experiment files
    written classroom command_line release)
add_dependencies(command_line_test hexapawn-cli)
add_dependencies(release_test hexapawn-cli)
hexapawn_tests(model model_support commands document)
hexapawn_tests(ui window_support play shrinking advice challenge map guide storage lesson
    laboratory kit access tab_order fidget class exhibit games menace duel)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(smb_share MODULE support/smb_share.cpp)
    target_link_libraries(smb_share PRIVATE ${CMAKE_DL_LIBS})
    add_test(NAME document_on_smb COMMAND document_test)
    set_tests_properties(document_on_smb PROPERTIES ENVIRONMENT
        "LD_PRELOAD=$<TARGET_FILE:smb_share>;ASAN_OPTIONS=verify_asan_link_order=0;ON_SMB_SHARE=1")
endif()

add_library(first_paint MODULE benchmark/first_paint.cpp)
target_link_libraries(first_paint PRIVATE Qt6::Gui)
set_target_properties(first_paint PROPERTIES LIBRARY_OUTPUT_DIRECTORY plugins/generic)

add_executable(benchmark benchmark/engine.cpp benchmark/frames.cpp benchmark/lesson.cpp
    benchmark/main.cpp benchmark/window.cpp)
target_link_libraries(benchmark PRIVATE window_support)
target_precompile_headers(benchmark REUSE_FROM window_support)
target_compile_definitions(benchmark PRIVATE HEXAPAWN_PROGRAM="$<TARGET_FILE:hexapawn>"
    HEXAPAWN_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins")
add_dependencies(benchmark first_paint hexapawn)

add_subdirectory(desktop)
