#pragma once

#include "ui/model/documents/undo_history.h"
#include "ui/model/playback/playback.h"

namespace hexapawn {

/// Shows past games. It changes nothing; any change ends it.
class Rewind {
public:
    Rewind(const UndoHistory& history, Playback& playback)
        : m_history(history), m_playback(playback) {}

    [[nodiscard]] bool isActive() const { return m_playback.scene().mode == Mode::Past; }
    /// The game on show; 0 is the new machine.
    [[nodiscard]] int game() const { return m_game; }

    /// The brain with all its games, also while an earlier one is on show.
    [[nodiscard]] SharedBrain wholeBrain() const {
        return isActive() ? m_history.session().brain() : m_playback.scene().brain;
    }
    /// Play from what is on show. In the middle of a game, its moves stay on the board up to the
    /// player's last choice.
    [[nodiscard]] Session playOn() const;

    /// Shows the boxes as they were after that game.
    void showGame(int game);
    void showStartOfGame();
    [[nodiscard]] bool canStepBack() const { return m_game > 0; }
    [[nodiscard]] bool canStepForward() const;
    /// By one move or pick, and on into the neighbouring game.
    void stepBack();
    void stepForward();
    void leave();

private:
    void load(int game);
    void showEvent(std::size_t index);
    [[nodiscard]] bool stopsAt(std::size_t index) const;

    const UndoHistory& m_history;
    Playback& m_playback;
    int m_game = 0;
    Events m_events;
    std::size_t m_index = 0;
};

} // namespace hexapawn
