#pragma once

#include "ui/games/hexapawn/board_painter.h"
#include "ui/look/paint/game_art.h"

namespace hexapawn::pawns {

class PawnArt : public GameArt {
public:
    explicit PawnArt(const Variant* variant);

    [[nodiscard]] QSize labelCells() const override { return {m_board.files, m_board.ranks}; }
    void paintLabel(QPainter& painter, const QRectF& rect, const LabelLook& look,
                    const Theme& theme) const override;
    void nameSquares(QPainter& painter, const QRectF& label, Side bottom, double margin,
                     const Theme& theme) const override;
    void paintDiagram(QPainter& painter, const QRectF& rect, const Diagram& diagram,
                      const Theme& theme) const override;
    void paintExample(QPainter& painter, const QRectF& rect, Topic topic, int index, Side player,
                      const Theme& theme) const override;
    void paintClue(QPainter& painter, const QRectF& rect, Clue clue, Side machine,
                   const Theme& theme) const override;
    [[nodiscard]] QString signOf(Clue clue) const override;
    void paintPiece(QPainter& painter, const QRectF& rect, Side side,
                    const Theme& theme) const override;
    [[nodiscard]] QColor colorOfWinner(Side winner, Side /*machine*/,
                                       const Theme& theme) const override {
        return winner == Side::First ? QColor(Qt::white) : theme.ink;
    }
    [[nodiscard]] int piecesOf(Side side) const override;
    void paintEmptyBoard(QPainter& painter, const QRectF& room, Side player,
                         const Theme& theme) const override;

private:
    const Variant& m_variant;
    BoardSize m_board;
};

} // namespace hexapawn::pawns
