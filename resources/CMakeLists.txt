if(WIN32 OR APPLE)
    include(platform/deployment.cmake)
    return()
endif()

set(data ${CMAKE_INSTALL_DATADIR})
install(FILES desktop/${HEXAPAWN_APP_ID}.desktop DESTINATION ${data}/applications)
install(FILES desktop/${HEXAPAWN_APP_ID}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES desktop/${HEXAPAWN_APP_ID}.xml DESTINATION ${data}/mime/packages)
install(FILES icons/${HEXAPAWN_APP_ID}.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES icons/${HEXAPAWN_APP_ID}.png DESTINATION ${data}/icons/hicolor/128x128/apps)

# Not file(ARCHIVE_CREATE), which stamps the time into the file.
function(install_compressed path destination)
    cmake_path(GET path FILENAME name)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    execute_process(COMMAND gzip -9nc ${path} OUTPUT_FILE ${packed} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${packed} DESTINATION ${destination})
endfunction()

foreach(page hexapawn.1 hexapawn-cli.1)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS man/${page})
    install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/man/${page} ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

# Debian demands an address. The project has none, and mail to ".invalid" reaches nobody.
set(contact "Hexapawn developers <nobody@hexapawn.invalid>")
set(CPACK_PACKAGE_CONTACT ${contact} PARENT_SCOPE)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(desktop/changelog.in changelog @ONLY)
install_compressed(${CMAKE_CURRENT_BINARY_DIR}/changelog ${data}/doc/hexapawn)

install(FILES desktop/copyright fonts/OFL.txt ${PROJECT_SOURCE_DIR}/README.md
    DESTINATION ${data}/doc/hexapawn)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/hexapawn)
