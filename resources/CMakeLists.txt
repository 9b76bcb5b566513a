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

foreach(page hexapawn.1 hexapawn-cli.1)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${page}.gz)
    file(ARCHIVE_CREATE OUTPUT ${packed} PATHS ${CMAKE_CURRENT_SOURCE_DIR}/man/${page}
        FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS man/${page})
    install(FILES ${packed} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${data}/doc/hexapawn)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/hexapawn)
