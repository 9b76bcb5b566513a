# Tests of what differs between desktops.

hexapawn_tests(window_tests desktop/page_range_test.cpp desktop/region_test.cpp)
if(WIN32)
    hexapawn_tests(core_tests desktop/held_file_test.cpp)
endif()

# Only Qt's private headers can pretend that a screen reader is running.
find_file(QT_ACCESSIBILITY_HEADER qpa/qplatformaccessibility.h
    PATHS ${Qt6Gui_PRIVATE_INCLUDE_DIRS} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(QT_ACCESSIBILITY_HEADER AND TARGET Qt6::GuiPrivate)
    hexapawn_tests(window_tests desktop/speech_test.cpp)
    target_link_libraries(window_tests PRIVATE Qt6::GuiPrivate)
else()
    message(STATUS "What screen readers say on Windows is tested only with Qt's private headers.")
endif()

find_program(PYTHON python3)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND PYTHON)
    add_library(stuck_share MODULE desktop/stuck_share.cpp)
    target_link_libraries(stuck_share PRIVATE ${CMAKE_DL_LIBS})
    add_test(NAME linux_desktop COMMAND ${PYTHON} -B ${CMAKE_CURRENT_LIST_DIR}/linux_desktop.py
        $<TARGET_FILE_DIR:hexapawn> $<TARGET_FILE:stuck_share>)
    get_directory_property(screen DIRECTORY ${PROJECT_SOURCE_DIR}/app DEFINITION screen)
    set_tests_properties(linux_desktop PROPERTIES
        ENVIRONMENT "SCREEN_SERVICE=${screen};LANGUAGE=en;LC_ALL=C.UTF-8" TIMEOUT 900)
endif()

find_program(CUPSD cupsd PATHS /usr/sbin)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND CUPSD)
    find_package(Cups)
endif()
if(CUPS_FOUND)
    hexapawn_tests(window_tests desktop/printing_test.cpp)
    target_sources(window_tests PRIVATE desktop/print_server.cpp)
    target_link_libraries(window_tests PRIVATE Cups::Cups)
    target_compile_definitions(window_tests PRIVATE CUPSD="${CUPSD}")
else()
    message(STATUS "Printing is tested only on Linux, with cupsd and the headers of CUPS.")
endif()

if(WIN32 AND CMAKE_CROSSCOMPILING)
    # Qt for Windows has no translations of its own, and without a screen it knows no fonts.
    file(WRITE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/qt.conf "[Paths]
Prefix = Z:${QT6_INSTALL_PREFIX}
Translations = Z:${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR}
")
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++-6.dll
        OUTPUT_VARIABLE runtime COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(GET runtime PARENT_PATH runtime)
    # Wine passes on a variable of Qt's only with WINE in front of its name.
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/environment.cmake "
set(ENV{WINEPATH} \"Z:${QT6_INSTALL_PREFIX}/bin;Z:${runtime};Z:/usr/x86_64-w64-mingw32/lib\")
set(ENV{WINEQT_QPA_PLATFORM} offscreen)
set(ENV{WINEQT_QPA_FONTDIR} Z:/usr/share/fonts/truetype/dejavu)
set(ENV{WINEQT_ASSUME_STDERR_HAS_CONSOLE} 1)
")
    set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/environment.cmake)
endif()

add_executable(audio_console desktop/audio_console.cpp)
target_link_libraries(audio_console PRIVATE hexapawn_audio)
