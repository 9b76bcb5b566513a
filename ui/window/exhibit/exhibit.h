#pragma once

#include "ui/look/words/pointing.h"
#include "ui/model/play/exhibit_options.h"
#include "ui/model/play/play_model.h"
#include "ui/model/sound/audio.h"
#include "ui/table/strips/challenge.h"

#include <chrono>

namespace hexapawn {

/// A machine for one visitor after another. It has no way to store anything.
class Exhibit : public PlayModel {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Visited,
        Asking,    ///< Whether anyone is still there.
        Attracting ///< It plays by itself.
    };

    explicit Exhibit(ExhibitOptions chosen);

    Audio audio;

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool hasSound() const { return m_options.hasSound; }
    /// In the catalog's order.
    [[nodiscard]] Families games() const;
    /// The one that a visitor gets who picks that game.
    [[nodiscard]] const Variant* variantOf(const Family& game) const;
    /// How much is left of the time to answer in, from 1 to 0.
    [[nodiscard]] double patience() const;

    /// Any touch or key.
    void noteVisitor();
    /// What happens when the idle time or the time to answer has passed.
    void timeOut();
    void startAgain();
    /// With the brain that staff chose if that plays this game, and else with a new one.
    void pick(const Family& game);
    /// Stops it if it does.
    void practise();
    void takeUp(const Challenge& challenge);
    void greet();

signals:
    void stateChanged();

private:
    void enter(State state);
    void watchTraining(Speed speed);
    void followPlayback();

    TouchWords m_touchWords;
    ExhibitOptions m_options;
    State m_state = State::Visited;
    QTimer m_idle;
};

} // namespace hexapawn
