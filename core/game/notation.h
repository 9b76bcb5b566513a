#pragma once

#include "core/game/rules.h"

#include <QString>

namespace hexapawn {

/// A move as someone wrote it.
struct WrittenMove {
    /// Of its text, or zero if the text does not start with a move.
    qsizetype length = 0;
    /// It has no meaning if there is an objection.
    Move move{};
    /// A sentence that says why the rules forbid it, if they do.
    QString objection{};
};

/// How a game is written in files and on the command line. Only the sentences are translated.
class Notation {
public:
    virtual ~Notation() = default;

    /// Tells this variant from all others.
    [[nodiscard]] virtual QString name() const = 0;
    [[nodiscard]] virtual QString sideWord(Side side) const {
        return side == Side::First ? QStringLiteral("first") : QStringLiteral("second");
    }
    [[nodiscard]] virtual QString positionText(PositionCode position) const = 0;
    [[nodiscard]] virtual QString moveText(Move move) const = 0;
    /// Why a position without moves ends the game.
    [[nodiscard]] virtual QString endingWord(PositionCode position) const = 0;

    /// Reads the move at the start of `text`, to be made in `position`.
    [[nodiscard]] virtual WrittenMove readMove(QStringView text, PositionCode position) const = 0;
    /// If not, numbers between the moves only count them.
    [[nodiscard]] virtual bool movesAreNumbers() const { return false; }
    /// A sentence with an example.
    [[nodiscard]] virtual QString howToWriteMoves() const = 0;
};

} // namespace hexapawn
