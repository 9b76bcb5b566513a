#pragma once

#include "ui/look/paint/game_art.h"

namespace hexapawn::noughts {

class NoughtsArt : public GameArt {
public:
    explicit NoughtsArt(const Variant* variant) : m_graph(variant->graph()) {}

    [[nodiscard]] bool suitsAWall() const override { return true; }
    [[nodiscard]] PositionId emblem() const override;
    [[nodiscard]] Turning turningBack(Symmetry labelling) const override;
    [[nodiscard]] QSize labelCells() const override { return {3, 3}; }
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
    [[nodiscard]] int piecesOf(Side /*side*/) const override { return 5; }
    void paintEmptyBoard(QPainter& painter, const QRectF& room, Side player,
                         const Theme& theme) const override;

private:
    const GameGraph& m_graph;
};

} // namespace hexapawn::noughts
