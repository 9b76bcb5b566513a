# Makes an install on Windows or macOS self-contained.
if(APPLE)
    set(home hexapawn.app/Contents)
    set(program hexapawn.app)
    set(command_line hexapawn.app/Contents/MacOS/hexapawn-cli)
else()
    set(home .)
    set(program hexapawn.exe)
    set(command_line hexapawn-cli.exe)
endif()

# Qt's words for its own dialogs. macdeployqt leaves them out, and windeployqt renames them.
if(CMAKE_CROSSCOMPILING)
    set(qt_translations ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR})
else()
    cmake_path(APPEND qt_translations ${QT6_INSTALL_PREFIX} ${QT6_INSTALL_TRANSLATIONS})
endif()
file(GLOB translations translations/hexapawn_*.ts)
foreach(translation IN LISTS translations)
    string(REGEX REPLACE ".*/hexapawn_(.+)\\.ts" "qtbase_\\1.qm" catalogue ${translation})
    install(FILES ${qt_translations}/${catalogue} DESTINATION ${home}/translations OPTIONAL)
endforeach()

if(CMAKE_CROSSCOMPILING)
    include(windows/runtime.cmake)
    return()
endif()

# qt_generate_deploy_app_script would know of only one of the two programs.
set(script ${CMAKE_CURRENT_BINARY_DIR}/deploy-$<CONFIG>.cmake)
file(GENERATE OUTPUT ${script} CONTENT "
include(\"${QT_DEPLOY_SUPPORT}\")
qt_deploy_runtime_dependencies(EXECUTABLE ${program} ADDITIONAL_EXECUTABLES ${command_line}
    BIN_DIR . GENERATE_QT_CONF)
")
install(SCRIPT ${script})
