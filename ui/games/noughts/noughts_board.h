#pragma once

#include "core/games/noughts/noughts.h"
#include "ui/look/views/game_board.h"

#include <QCoreApplication>

namespace hexapawn::noughts {

/// Its spots are the squares, in reading order.
class NoughtsBoard : public GameBoard {
    Q_DECLARE_TR_FUNCTIONS(NoughtsBoard)

public:
    explicit NoughtsBoard(const Variant* variant) : m_notation(variant->notation()) {}

    [[nodiscard]] int spotCount() const override { return squares; }
    [[nodiscard]] Part spot(const BoardState& state, const QRectF& room, const Hand& hand,
                            int index) const override;
    [[nodiscard]] int firstSpot(Side /*bottom*/) const override { return squares / 2; }
    [[nodiscard]] std::optional<int> spotTyped(const BoardState& state,
                                               QStringView keys) const override;
    [[nodiscard]] std::pair<int, int> spotsOfLastMove(const BoardState& state) const override;
    [[nodiscard]] Attempt attempt(const BoardState& state, const Hand& hand,
                                  int index) const override;
    void paint(QPainter& painter, const QRectF& room, const BoardState& state,
               const Hand& hand) const override;

private:
    const Notation& m_notation;
};

} // namespace hexapawn::noughts
