#pragma once

#include "core/game/rules.h"

#include <QString>

#include <optional>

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

/// For those who number the squares instead of naming them.
struct SquareGrid {
    int files = 0;
    int ranks = 0;
    int squaresInAMove = 1;
};

/// How a game is written in files and on the command line. Only the sentences are translated.
class Notation {
public:
    virtual ~Notation() = default;

    /// Tells this variant from all others that have other rules.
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
    /// A game without one has numbers for moves.
    [[nodiscard]] virtual std::optional<SquareGrid> grid() const { return std::nullopt; }
    /// As people call it.
    [[nodiscard]] virtual QString firstSideName() const = 0;
    /// A sentence with an example.
    [[nodiscard]] virtual QString howToWriteMoves() const = 0;
};

} // namespace hexapawn
