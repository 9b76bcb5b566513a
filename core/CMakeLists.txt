add_library(hexapawn_core STATIC
    game/box_plan.cpp
    game/game.cpp
    game/game_graph.cpp
    game/variant.cpp
    games/catalog.cpp
    games/hexapawn/gardners_boxes.cpp
    games/hexapawn/hexapawn.cpp
    games/hexapawn/notation.cpp
    games/hexapawn/position.cpp
    games/nim/nim.cpp
    games/noughts/noughts.cpp
    machine/box_map.cpp
    machine/brain.cpp
    machine/history.cpp
    machine/learning_rule.cpp
    machine/machine.cpp
    machine/proof.cpp
    analysis/forced_line.cpp
    analysis/learning_curve.cpp
    analysis/odds.cpp
    analysis/opponent.cpp
    analysis/outlook.cpp
    analysis/solution.cpp
    analysis/ways.cpp
    play/experiment.cpp
    play/session.cpp
    play/training.cpp
    formats/brain_file.cpp
    formats/csv.cpp
    formats/keywords.cpp
    formats/strict_json.cpp
    formats/text_file.cpp
    formats/written_game.cpp)
target_include_directories(hexapawn_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(hexapawn_core PUBLIC Qt6::Core Threads::Threads)
