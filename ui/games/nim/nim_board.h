#pragma once

#include "core/games/nim/nim.h"
#include "ui/games/nim/stick_painter.h"
#include "ui/look/views/game_board.h"

#include <QCoreApplication>

namespace hexapawn::nim {

/// Its spots are the sticks. Choosing one takes it, and all that come after it.
class NimBoard : public GameBoard {
    Q_DECLARE_TR_FUNCTIONS(NimBoard)

public:
    explicit NimBoard(const Variant* variant) : m_options(optionsOf(*variant)) {}

    [[nodiscard]] int spotCount() const override { return m_options.sticks; }
    [[nodiscard]] Part spot(const BoardState& state, const QRectF& room, const Hand& hand,
                            int index) const override;
    [[nodiscard]] std::vector<SpotButton> buttons(const BoardState& state, const QRectF& room,
                                                  const Hand& hand) const override;
    [[nodiscard]] int firstSpot(Side /*bottom*/) const override { return m_options.sticks - 1; }
    [[nodiscard]] std::optional<int> nextSpot(const BoardState& state) const override;
    [[nodiscard]] std::optional<int> spotTyped(const BoardState& state,
                                               QStringView keys) const override;
    [[nodiscard]] std::pair<int, int> spotsOfLastMove(const BoardState& state) const override;
    [[nodiscard]] Attempt attempt(const BoardState& state, const Hand& hand,
                                  int index) const override;
    void paint(QPainter& painter, const QRectF& room, const BoardState& state,
               const Hand& hand) const override;

private:
    struct Layout {
        StickRows rows;
        /// For taking 1, 2 and so on; none if the hand can hit the sticks.
        std::vector<QRectF> buttons{};
    };

    [[nodiscard]] Layout layoutIn(const QRectF& room, const Hand& hand) const;
    void paintButtons(QPainter& painter, const Layout& layout, const BoardState& state) const;
    void paintSticks(QPainter& painter, const Layout& layout, const BoardState& state,
                     const Hand& hand) const;
    static void paintGroups(QPainter& painter, const StickRows& rows,
                            const QList<int>& numbersLeft);

    Options m_options;
    QList<int> m_takes = m_options.takes.upTo();
};

} // namespace hexapawn::nim
