#pragma once

#include "core/machine/setup.h"

#include <QCoreApplication>
#include <QUrl>

#include <optional>

namespace hexapawn {

/// The things to find out on the page of the lessons.
enum class Inquiry : std::uint8_t { TooManyBoxes, Generalising, OneOpening, NotPerfect };
/// The ready-made questions on the page of the experiments.
enum class RaceTopic : std::uint8_t { Teacher, Rule, Boxes, Game, RunningOut };

/// What a link asks of the page; see docs/links.md. All of it stands in the address's fragment,
/// which a browser sends to no server.
struct Link {
    Q_DECLARE_TR_FUNCTIONS(Link)

public:
    static constexpr int version = 1;
    static constexpr int lessons = 3;
    static constexpr int mostIdleSeconds = 86'400;
    enum class Destination : std::uint8_t {
        Machine,
        TwoPeople,
        Duel,
        Class,
        Experiments,
        Workshop,
        Lessons,
        Exhibit
    };

    std::optional<Setup> setup{};
    QString language{};
    std::optional<Destination> destination{};
    std::optional<std::uint64_t> seed{};
    // Places on a page. They lead there, whatever `destination` says.
    std::optional<RaceTopic> experiment{};
    std::optional<Inquiry> question{};
    /// The number of a lesson, from 1.
    std::optional<int> exitQuestionsOf{};
    /// That of the machines with a chatbot.
    bool showsComparison = false;

    std::optional<bool> isHandsOn{};
    // For the exhibit.
    std::optional<int> idleSeconds{};
    bool hasSound = false;
    /// The games that visitors may pick.
    Families offered = catalog::families();
    /// Not yet read: see `MachineCode`.
    QString code{};

    [[nodiscard]] std::optional<Destination> leadsTo() const;

    /// Throws `Refusal`.
    static Link read(const QString& fragment);
    [[nodiscard]] QString fragment() const;
    /// The whole link, for a page at that address.
    [[nodiscard]] QString from(const QUrl& page) const;

    bool operator==(const Link&) const = default;
};

} // namespace hexapawn
