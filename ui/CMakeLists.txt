add_library(hexapawn_ui STATIC
    appearance.cpp
    file_commands.cpp
    main_window.cpp
    menus.cpp
    dialogs/fields.cpp
    dialogs/help.cpp
    dialogs/new_machine_dialog.cpp
    dialogs/prompts.cpp
    dialogs/train_dialog.cpp
    kit/instructions.cpp
    kit/kit.cpp
    kit/kit_dialog.cpp
    kit/pages.cpp
    lab/experiment_charts.cpp
    lab/experiment_form.cpp
    lab/experiment_runner.cpp
    lab/experiment_window.cpp
    paint/axes.cpp
    paint/bead_painter.cpp
    paint/board_painter.cpp
    paint/confetti.cpp
    paint/curve_painter.cpp
    paint/drawing.cpp
    paint/icons.cpp
    paint/matchbox_painter.cpp
    paint/style.cpp
    paint/theme.cpp
    state/animator.cpp
    state/controller.cpp
    state/player.cpp
    state/preferences.cpp
    state/rewind.cpp
    state/scene.cpp
    state/shelf.cpp
    state/stage.cpp
    state/trainer.cpp
    state/working_copy.cpp
    state/workspace.cpp
    text/names.cpp
    text/narrator.cpp
    text/replies.cpp
    widgets/accessible_parts.cpp
    widgets/bar.cpp
    widgets/board_view.cpp
    widgets/box_inspector.cpp
    widgets/box_panel.cpp
    widgets/caption_card.cpp
    widgets/curve_strip.cpp
    widgets/jar_view.cpp
    widgets/notice.cpp
    widgets/panel_layout.cpp
    widgets/parts_widget.cpp
    widgets/past_bar.cpp
    widgets/scene_box_painter.cpp
    widgets/score_card.cpp
    widgets/table_view.cpp
    widgets/training_bar.cpp)
set_target_properties(hexapawn_ui PROPERTIES AUTOMOC ON)
target_link_libraries(hexapawn_ui PUBLIC hexapawn_core Qt6::Widgets Qt6::PrintSupport)
target_precompile_headers(hexapawn_ui PRIVATE
    <QApplication> <QDialog> <QDir> <QJsonObject> <QMouseEvent> <QPainter> <QTimer> <future>)

qt_add_resources(hexapawn_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/${HEXAPAWN_APP_ID}.png)
include(${PROJECT_SOURCE_DIR}/resources/translations/translations.cmake)
