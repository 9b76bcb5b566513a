#pragma once

#include "core/proof.h"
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

/// Joins those that are not empty.
inline QString sentences(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(u' ');
}

/// Turns what happens into sentences that a child can follow.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    static Caption of(const Scene& scene);
    static Caption standstill(Standstill standstill);
    static QString whyNeverUnbeatable(Outlook outlook);

private:
    static Caption ready(const Scene& scene);
    static Caption machineTurn(const Scene& scene);
    static Caption chore(const Scene& scene);
    static Caption result(const Scene& scene);
    static QString lastDraw(const Scene& scene);
    static QString whyMirrored(const Scene& scene);
    static QString ending(const Scene& scene);
    static QString lesson(const Scene& scene);
};

} // namespace hexapawn
