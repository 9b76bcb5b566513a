#pragma once

#include "core/game/notation.h"
#include "core/games/hexapawn/position.h"

#include <QCoreApplication>

namespace hexapawn::pawns {

/// Moves are written `a1-a2` and `b3xa2`, and the sides `white` and `black`.
class PawnNotation : public Notation {
    Q_DECLARE_TR_FUNCTIONS(PawnNotation)

public:
    explicit PawnNotation(const Position& start) : m_start(start), m_board(start.size()) {}

    [[nodiscard]] QString name() const override;
    [[nodiscard]] QString sideWord(Side side) const override;
    [[nodiscard]] QString positionText(PositionCode position) const override;
    [[nodiscard]] QString moveText(Move move) const override;
    [[nodiscard]] QString endingWord(PositionCode position) const override;
    [[nodiscard]] WrittenMove readMove(QStringView text, PositionCode position) const override;
    [[nodiscard]] std::optional<SquareGrid> grid() const override {
        return SquareGrid{m_board.files, m_board.ranks, 2};
    }
    [[nodiscard]] QString firstSideName() const override { return tr("White"); }
    [[nodiscard]] QString howToWriteMoves() const override;

    static QString explain(MoveFault fault, const Options& options);
    static QString nameOf(BoardSize board);
    /// Throws a `Refusal` that says why no game can start like that.
    static void checkStart(const Position& start);
    /// `4x3` is four files and three ranks. Throws a `Refusal` that names the limit.
    static BoardSize readBoard(const QString& text);

private:
    /// Chess's short notation: `b2`, `axb2` or `xb2`.
    [[nodiscard]] WrittenMove readShortMove(QStringView text, const Position& position) const;

    Position m_start;
    BoardSize m_board;
};

/// Whether it starts Hexapawn itself, on one of its usual boards.
inline bool isUsual(const Position& start) {
    return isUsual(start.size()) && start == Position(start.size());
}

inline QString textOf(Square square) {
    return QString::fromStdString(square.text());
}

} // namespace hexapawn::pawns
