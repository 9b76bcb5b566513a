#pragma once

#include "core/training.h"
#include "ui/paint/icons.h"
#include "ui/state/scene.h"

#include <QCoreApplication>

#include <variant>

namespace hexapawn {

/// What the caption's button offers.
enum class Offer : std::uint8_t { Nothing, PlayAgain, Hint, Chore };

struct Caption {
    QString title;
    QString text;
    /// A pawn, a bead or a line drawing.
    std::variant<Side, Marker, Icon> picture = Side::White;
    Offer offer = Offer::Nothing;

    [[nodiscard]] bool celebrates() const { return picture == decltype(picture)(Icon::Medal); }
    bool operator==(const Caption&) const = default;
};

/// Turns what happens into sentences that a child can follow.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    static Caption of(const Scene& scene);

    static Caption wrongMove(const Scene& scene, MoveFault fault);
    static Caption pickAPawn(const Scene& scene);
    static Caption stuckPawn(const Scene& scene);
    /// `move` is the coach's choice, unless no win is left.
    static Caption hint(const Brain& brain, std::optional<Move> move, double chance);

    static Caption handsOn();
    static Caption wrongBox(const Scene& scene, BoxId picked,
                            const std::vector<Square>& differences);
    static Caption wrongBead(const Scene& scene, BoxId box, std::optional<Marker> picked);

    static Caption standstill(Standstill standstill);
    /// `end` is not set if the user stopped the run.
    static Caption trained(const Training& training, std::optional<TrainingEnd> end);
    static Caption imported(const Brain& before, const Brain& after);
    static QString whyNeverUnbeatable(Outlook outlook);

private:
    static Caption ready(const Scene& scene);
    static Caption machineTurn(const Scene& scene);
    static Caption chore(const Scene& scene);
    static Caption result(const Scene& scene);
    static Caption gamesLearned(const Brain& brain, const QString& title, int games, int won);
    static QString lastDraw(const Scene& scene);
    static QString whyMirrored(const Scene& scene);
    static QString ending(const Scene& scene);
    static QString lesson(const Scene& scene);
};

} // namespace hexapawn
