# What a window does, without the window: it cannot include a widget.
add_library(hexapawn_model STATIC
    playback/animator.cpp
    playback/guide.cpp
    playback/playback.cpp
    playback/scene.cpp
    undo/undo_history.cpp
    input/play_input.cpp
    input/rewind.cpp
    input/trainer.cpp
    settings/settings.cpp
    model/duel_model.cpp
    model/play_model.cpp
    storage/auto_save.cpp
    storage/class_document.cpp
    storage/document.cpp
    storage/duel_copy.cpp
    storage/recovery_store.cpp
    storage/working_copy.cpp)
target_sources(hexapawn_model PRIVATE settings/view_options.h)
set_target_properties(hexapawn_model PROPERTIES AUTOMOC ON)
target_link_libraries(hexapawn_model PUBLIC hexapawn_core Qt6::Concurrent)
target_precompile_headers(hexapawn_model PRIVATE <QDir> <QJsonObject> <QTimer> <QtConcurrentRun>)

add_library(hexapawn_ui STATIC
    text/account.cpp
    text/bead_story.cpp
    text/feedback.cpp
    text/meter.cpp
    text/names.cpp
    text/narrator.cpp
    text/rule_words.cpp
    paint/axes.cpp
    paint/bead_painter.cpp
    paint/confetti.cpp
    paint/curve_painter.cpp
    paint/drawing.cpp
    paint/film_strip.cpp
    paint/icons.cpp
    paint/matchbox_painter.cpp
    paint/signs.cpp
    paint/story_pictures.cpp
    paint/style.cpp
    paint/theme.cpp
    paint/tray_layout.cpp
    views/accessible_parts.cpp
    views/parts_widget.cpp
    views/scene_view.cpp
    games/hexapawn/arrow_painter.cpp
    games/hexapawn/board_painter.cpp
    games/hexapawn/pawn_art.cpp
    games/hexapawn/pawn_board.cpp
    games/hexapawn/pawn_words.cpp
    games/hexapawn/play_painter.cpp
    games/nim/nim_art.cpp
    games/nim/nim_board.cpp
    games/nim/nim_words.cpp
    games/nim/stick_painter.cpp
    games/noughts/mark_painter.cpp
    games/noughts/noughts_art.cpp
    games/noughts/noughts_board.cpp
    games/noughts/noughts_words.cpp
    games/presentation.cpp
    map/game_tree.cpp
    map/map_painter.cpp
    map/map_view.cpp
    widgets/area_layout.cpp
    widgets/bar.cpp
    widgets/board_view.cpp
    widgets/box_inspector.cpp
    widgets/box_panel.cpp
    widgets/box_shelf.cpp
    widgets/caption_card.cpp
    widgets/challenge.cpp
    widgets/challenge_strip.cpp
    widgets/curve_strip.cpp
    widgets/guide_views.cpp
    widgets/jar_view.cpp
    widgets/notice.cpp
    widgets/panel_layout.cpp
    widgets/past_bar.cpp
    widgets/play_area.cpp
    widgets/row_painter.cpp
    widgets/scene_board.cpp
    widgets/scene_box_painter.cpp
    widgets/score_card.cpp
    widgets/shelf_plan.cpp
    widgets/side_window.cpp
    widgets/strip_card.cpp
    widgets/training_bar.cpp
    widgets/turn_layer.cpp
    widgets/way_strip.cpp
    dialogs/export_progress.cpp
    dialogs/fields.cpp
    dialogs/help.cpp
    dialogs/new_machine_dialog.cpp
    dialogs/prompts.cpp
    dialogs/setup_fields.cpp
    dialogs/train_dialog.cpp
    import/entry_list.cpp
    import/games_editor.cpp
    import/import_dialog.cpp
    classroom/class_chart.cpp
    classroom/class_figures.cpp
    classroom/class_model.cpp
    classroom/class_table.cpp
    classroom/class_window.cpp
    duel/duel_window.cpp
    duel/two_people_window.cpp
    kit/instructions.cpp
    kit/kit.cpp
    kit/kit_dialog.cpp
    kit/kit_preview.cpp
    kit/labels.cpp
    kit/pages.cpp
    kit/paper.cpp
    kit/teachers_key.cpp
    lab/experiment_charts.cpp
    lab/experiment_form.cpp
    lab/experiment_runner.cpp
    lab/experiment_window.cpp
    lab/laboratory.cpp
    lab/series_names.cpp
    exhibit/curtain.cpp
    exhibit/exhibit.cpp
    exhibit/exhibit_window.cpp
    window/appearance.cpp
    window/file_commands.cpp
    window/main_window.cpp
    window/menus.cpp
    window/play_wiring.cpp
    window/side_windows.cpp
    window/workspace.cpp)
set_target_properties(hexapawn_ui PROPERTIES AUTOMOC ON)
target_link_libraries(hexapawn_ui PUBLIC hexapawn_model Qt6::Widgets Qt6::PrintSupport)
target_precompile_headers(hexapawn_ui PRIVATE
    <QApplication> <QDialog> <QDir> <QJsonObject> <QMouseEvent> <QPainter> <QTimer> <QtConcurrentRun>)

qt_add_resources(hexapawn_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/${HEXAPAWN_APP_ID}.png)
include(kit/printing.cmake)
include(${PROJECT_SOURCE_DIR}/resources/translations/translations.cmake)
