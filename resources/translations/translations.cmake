# Builds every hexapawn_*.ts here into the program. The target update_translations brings them up
# to date with the code.
find_package(Qt6LinguistTools QUIET HINTS ${Qt6_DIR}/.. ${QT_HOST_PATH_CMAKE_DIR}
    NO_CMAKE_FIND_ROOT_PATH)
if(NOT TARGET Qt6::lrelease)
    message(WARNING "Qt's Linguist tools were not found, so the program will speak only English.")
    return()
endif()

file(GLOB translations CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/hexapawn_*.ts)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM name)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${translation}
        COMMAND Qt6::lrelease -silent ${translation} -qm ${catalogue} VERBATIM)
    qt_add_resources(hexapawn_ui ${name} PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
        FILES ${catalogue})
endforeach()

add_custom_target(update_translations
    COMMAND Qt6::lupdate -locations none -no-obsolete -I . app core ui -ts ${translations}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
