# What a cross-build on Debian ships beside the programs, since windeployqt runs only on Windows.
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Widgets Qt6::PrintSupport
    RUNTIME DESTINATION .)
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION plugins/platforms)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION .)
foreach(library libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${path} path)
    install(FILES ${path} DESTINATION .)
endforeach()

install(DIRECTORY ${QT6_INSTALL_PREFIX}/licences/ DESTINATION licences/qt
    PATTERN "*Commercial*" EXCLUDE)
foreach(package qt6-translations-l10n gcc-mingw-w64-base mingw-w64-common)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
    execute_process(COMMAND dpkg-query -W -f "\${source:Package} \${source:Version}" ${package}
        OUTPUT_VARIABLE source_of_${package} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
file(STRINGS ${QT6_INSTALL_PREFIX}/source-version qt_source_version)
install(FILES ${PROJECT_SOURCE_DIR}/resources/fonts/OFL.txt DESTINATION licences RENAME andika.txt)
configure_file(${CMAKE_CURRENT_LIST_DIR}/licences.txt.in licences.txt @ONLY NEWLINE_STYLE CRLF)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/licences.txt DESTINATION licences RENAME README.txt)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/build-qt ${CMAKE_CURRENT_LIST_DIR}/toolchain.cmake
    DESTINATION licences/qt/recipe)

install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION .)
# The README's animation would take the zip over 15 MB.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION . PATTERN game.gif EXCLUDE)
