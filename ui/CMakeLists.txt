set(CMAKE_AUTOMOC ON)

# What a window does, without the window: it cannot include a widget.
add_library(hexapawn_model STATIC)
add_joined_sources(hexapawn_model model model)
target_link_libraries(hexapawn_model PUBLIC hexapawn_core)

add_library(hexapawn_ui STATIC)
foreach(group look games table pages window)
    add_joined_sources(hexapawn_ui ${group} ${group})
endforeach()
target_link_libraries(hexapawn_ui PUBLIC hexapawn_model Qt6::Widgets)
target_precompile_headers(hexapawn_ui PRIVATE
    <QApplication> <QDialog> <QDir> <QJsonObject> <QMouseEvent> <QPainter> <QTimer>)

qt_add_resources(hexapawn_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/${HEXAPAWN_APP_ID}.png)
# Unpacking them would slow the start.
qt_add_resources(hexapawn_ui fonts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources OPTIONS --no-compress
    FILES ${PROJECT_SOURCE_DIR}/resources/fonts/Andika-Regular.ttf
          ${PROJECT_SOURCE_DIR}/resources/fonts/Andika-Bold.ttf
          ${PROJECT_SOURCE_DIR}/resources/fonts/OFL.txt)
include(pages/kit/printing.cmake)
include(${PROJECT_SOURCE_DIR}/resources/translations/translations.cmake)
