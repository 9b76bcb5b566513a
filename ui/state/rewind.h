#pragma once

#include "ui/state/controller.h"
#include "ui/state/stage.h"

namespace hexapawn {

/// Shows past games on the stage. It changes nothing; any change ends it.
class Rewind {
public:
    Rewind(const Controller& controller, Stage& stage) : m_controller(controller), m_stage(stage) {}

    [[nodiscard]] bool isActive() const { return m_stage.scene().mode == Mode::Past; }
    /// The game on show; 0 is the new machine.
    [[nodiscard]] int game() const { return m_game; }

    /// Shows the boxes as they were after that game.
    void showGame(int game);
    void showStartOfGame();
    [[nodiscard]] bool canStepBack() const { return m_game > 0; }
    [[nodiscard]] bool canStepForward() const;
    /// By one move or draw, and on into the neighbouring game.
    void stepBack();
    void stepForward();
    void leave();

private:
    void load(int game);
    void showEvent(std::size_t index);
    [[nodiscard]] bool stopsAt(std::size_t index) const;

    const Controller& m_controller;
    Stage& m_stage;
    int m_game = 0;
    Events m_events;
    std::size_t m_index = 0;
};

} // namespace hexapawn
