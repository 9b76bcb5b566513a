# The program for a browser. resources/web/package puts it into one page.

qt_add_executable(hexapawn web/main.cpp web/page_audio.cpp web/platform.cpp web/web_page.cpp)
target_link_libraries(hexapawn PRIVATE hexapawn_ui Qt6::GuiPrivate)
# Memory is taken as it is needed, and the library for fetching must not open a database of its own.
set_target_properties(hexapawn PROPERTIES QT_WASM_INITIAL_MEMORY 32MB QT_WASM_MAXIMUM_MEMORY 2GB)
target_link_options(hexapawn PRIVATE -sENVIRONMENT=web -sFETCH_SUPPORT_INDEXEDDB=0)
# Turning pixels round for the canvas is in every frame.
set_source_files_properties(web/platform.cpp PROPERTIES COMPILE_OPTIONS -O3 SKIP_UNITY_BUILD_INCLUSION ON)

qt_add_resources(hexapawn contents PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/web/contents.txt)
# Qt's own words, where `QLibraryInfo` looks for them.
file(GLOB languages RELATIVE ${PROJECT_SOURCE_DIR}/resources/translations ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
set(words ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR})
list(TRANSFORM languages REPLACE "hexapawn_(.*)\\.ts" "qtbase_\\1.qm")
set(trim ${PROJECT_SOURCE_DIR}/resources/web/trim-words)
foreach(catalogue IN LISTS languages)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${trim}
        COMMAND ${trim} ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR}/lconvert ${words}/${catalogue} ${catalogue} VERBATIM)
endforeach()
list(TRANSFORM languages PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
qt_add_resources(hexapawn qt_words PREFIX /qt/translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${languages})
qt_add_resources(hexapawn qt_conf PREFIX /qt/etc BASE web FILES web/qt.conf)
