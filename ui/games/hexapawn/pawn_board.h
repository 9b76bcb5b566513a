#pragma once

#include "core/games/hexapawn/board.h"
#include "core/games/hexapawn/position.h"
#include "ui/look/views/game_board.h"

#include <QCoreApplication>

namespace hexapawn::pawns {

/// Its spots are the squares, in reading order from Black's side.
class PawnBoard : public GameBoard {
    Q_DECLARE_TR_FUNCTIONS(PawnBoard)

public:
    explicit PawnBoard(const Variant* variant);

    [[nodiscard]] int spotCount() const override { return m_board.squares(); }
    [[nodiscard]] Part spot(const BoardState& state, const QRectF& room, const Hand& hand,
                            int index) const override;
    [[nodiscard]] int firstSpot(Side bottom) const override {
        return m_board.indexOf({0, bottom == white ? 0 : m_board.ranks - 1});
    }
    [[nodiscard]] std::optional<int> spotTyped(const BoardState& state,
                                               QStringView keys) const override;
    [[nodiscard]] std::pair<int, int> spotsOfLastMove(const BoardState& state) const override;
    [[nodiscard]] Attempt attempt(const BoardState& state, const Hand& hand,
                                  int index) const override;
    void paint(QPainter& painter, const QRectF& room, const BoardState& state,
               const Hand& hand) const override;

private:
    static Caption whyStuck(const Position& pawns);

    BoardSize m_board;
};

} // namespace hexapawn::pawns
