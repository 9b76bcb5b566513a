# Tests of what differs between desktops.

hexapawn_tests(window_tests desktop/region_test.cpp)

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
