#pragma once

#include "ui/model/play/play_input.h"
#include "ui/model/play/rewind.h"
#include "ui/model/play/trainer.h"
#include "ui/model/play/view_options.h"

namespace hexapawn {

/// The parts behind a play area, connected, whoever sits in the two seats.
/// It stores nothing, so the exhibit needs no more.
class PlayModel : public QObject {
    Q_OBJECT

public:
    PlayModel();

    /// Does what a caption's button offers.
    void take(Offer offer);
    /// False if the present brain leaves the guide nothing to show.
    [[nodiscard]] bool canGuide() const;
    void startGuide();
    /// The first game of a new machine or, in a duel, of two. One machine with dials starts with
    /// those that are `carried`.
    [[nodiscard]] Transition freshStart(const Setup& setup, const Dials& carried = {}) const;

    ViewOptions options;
    UndoHistory history;
    Playback playback;
    /// In a duel, what `playback` means for each side's boxes.
    std::array<Playback, 2> playbackBySide;
    PlayInput input{history, playback};
    Rewind rewind{history, playback};
    Trainer trainer{history, playback};

signals:
    /// The brain has just become unbeatable.
    void proved();

private:
    /// For the flag that is easiest to get, in the game on the board if that has one left.
    void hunt();
    void followHistory(const Events& events);

    Setup m_setup;
    UndoHistory::File m_file;
};

} // namespace hexapawn
