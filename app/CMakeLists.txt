set(CMAKE_UNITY_BUILD ON)

add_library(hexapawn_arguments STATIC arguments.cpp console.cpp)
target_link_libraries(hexapawn_arguments PUBLIC hexapawn_core)

add_executable(hexapawn-cli)
add_joined_sources(hexapawn-cli cli cli)
target_link_libraries(hexapawn-cli PRIVATE hexapawn_arguments)

add_executable(hexapawn WIN32 MACOSX_BUNDLE main.cpp termination.cpp)
target_link_libraries(hexapawn PRIVATE hexapawn_arguments hexapawn_ui)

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
