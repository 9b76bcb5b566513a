#pragma once

#include "core/game/game.h"
#include "core/machine/bead.h"

#include <QObject>

namespace hexapawn {

enum class BoxFilter : std::uint8_t { All, Used, Changed };

/// What the user has chosen to look at. It outlives the widgets, but not the program.
class ViewOptions : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] BoxFilter filter() const { return m_filter; }
    void setFilter(BoxFilter filter) { set(m_filter, filter); }

    [[nodiscard]] bool marksPerfectPlay() const { return m_marksPerfectPlay; }
    void setMarksPerfectPlay(bool marks) { set(m_marksPerfectPlay, marks); }

    /// The box that is being looked into, and the bead in it whose story is told.
    [[nodiscard]] std::optional<Bead> inspected() const { return m_inspected; }
    void inspect(std::optional<Bead> bead) { set(m_inspected, bead); }

    /// In place of the boxes.
    [[nodiscard]] bool showsMap() const { return m_showsMap; }
    void setShowsMap(bool shows) {
        inspect(std::nullopt);
        showWay(std::nullopt);
        set(m_showsMap, shows);
    }
    /// The way to win whose flag was clicked.
    [[nodiscard]] const std::optional<Game>& way() const { return m_way; }
    void showWay(const std::optional<Game>& way) { set(m_way, way); }

    /// With the learning curve or, under rewards, as the first games beside the latest.
    [[nodiscard]] bool showsScore() const { return m_showsScore; }
    void setShowsScore(bool shows) {
        showWay(std::nullopt);
        setOffersChallenges(false);
        set(m_showsScore, shows);
    }

    /// Without the robot.
    [[nodiscard]] bool isPlain() const { return m_isPlain; }
    void setPlain(bool plain) { set(m_isPlain, plain); }

    /// As soon as an unbeatable machine is at rest.
    [[nodiscard]] bool offersChallenges() const { return m_offersChallenges; }
    void setOffersChallenges(bool offers) { set(m_offersChallenges, offers); }

signals:
    void changed();

private:
    template <typename Option>
    void set(Option& option, const Option& value) {
        if (option != value) {
            option = value;
            emit changed();
        }
    }

    BoxFilter m_filter = BoxFilter::All;
    bool m_marksPerfectPlay = false;
    std::optional<Bead> m_inspected;
    bool m_showsMap = false;
    bool m_showsScore = false;
    bool m_isPlain = false;
    std::optional<Game> m_way;
    bool m_offersChallenges = false;
};

} // namespace hexapawn
