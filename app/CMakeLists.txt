set(CMAKE_UNITY_BUILD ON)

if(EMSCRIPTEN)
    include(web/web.cmake)
    return()
endif()

# One file in platform/ for each service.
if(WIN32)
    set(console windows)
    set(termination none)
    set(screen windows)
else()
    set(console posix)
    set(termination posix)
    set(screen none)
    if(QT_FEATURE_xcb)
        find_package(X11)
        if(X11_xcb_FOUND)
            set(screen x11)
        else()
            message(STATUS "Without the headers of XCB, the exhibit will not keep the screen lit.")
        endif()
    endif()
endif()

add_library(hexapawn_arguments STATIC arguments.cpp setup_options.cpp platform/console_${console}.cpp)
target_link_libraries(hexapawn_arguments PUBLIC hexapawn_core)

add_executable(hexapawn-cli)
add_joined_sources(hexapawn-cli cli cli)
target_link_libraries(hexapawn-cli PRIVATE hexapawn_arguments)

include(platform/audio.cmake)

add_executable(hexapawn WIN32 MACOSX_BUNDLE main.cpp
    platform/screen_${screen}.cpp platform/termination_${termination}.cpp)
target_link_libraries(hexapawn PRIVATE hexapawn_arguments hexapawn_audio hexapawn_ui)
if(screen STREQUAL x11)
    target_link_libraries(hexapawn PRIVATE X11::xcb)
endif()

set(resources ${PROJECT_SOURCE_DIR}/resources)
if(WIN32)
    enable_language(RC)
    configure_file(${resources}/platform/hexapawn.rc.in hexapawn.rc @ONLY)
    target_sources(hexapawn PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/hexapawn.rc)
elseif(APPLE)
    set(icon ${resources}/icons/${HEXAPAWN_APP_ID}.icns)
    target_sources(hexapawn PRIVATE ${icon})
    set_source_files_properties(${icon} PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(hexapawn PROPERTIES
        MACOSX_BUNDLE_INFO_PLIST ${resources}/platform/Info.plist.in
        MACOSX_BUNDLE_BUNDLE_NAME Hexapawn
        MACOSX_BUNDLE_GUI_IDENTIFIER ${HEXAPAWN_APP_ID}
        MACOSX_BUNDLE_ICON_FILE ${HEXAPAWN_APP_ID}.icns
        MACOSX_BUNDLE_BUNDLE_VERSION ${PROJECT_VERSION})
endif()

# A Qt outside the system's folders must still be found after installing.
set_target_properties(hexapawn hexapawn-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS hexapawn BUNDLE DESTINATION .)
if(APPLE)
    # Inside the bundle, where it shares the window's copy of Qt.
    install(TARGETS hexapawn-cli DESTINATION hexapawn.app/Contents/MacOS)
else()
    install(TARGETS hexapawn-cli)
endif()
