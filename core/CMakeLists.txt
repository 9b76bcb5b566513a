add_library(hexapawn_core STATIC
    brain.cpp
    experiment.cpp
    game.cpp
    history.cpp
    learning_curve.cpp
    machine.cpp
    odds.cpp
    opponent.cpp
    play_table.cpp
    position.cpp
    proof.cpp
    session.cpp
    solution.cpp
    training.cpp
    formats/brain_file.cpp
    formats/csv.cpp
    formats/keywords.cpp
    formats/rule_text.cpp
    formats/strict_json.cpp
    formats/text_file.cpp
    formats/written_game.cpp)
target_include_directories(hexapawn_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(hexapawn_core PUBLIC Qt6::Core Threads::Threads)
