#pragma once

#include "ui/games/nim/nim_shelf.h"
#include "ui/look/paint/game_art.h"

namespace hexapawn::nim {

class NimArt : public GameArt {
public:
    explicit NimArt(const Variant* variant) : m_variant(*variant) {}

    [[nodiscard]] const GameShelf* ownShelf() const override { return &m_shelf; }
    [[nodiscard]] QSize labelCells() const override { return {3, 4}; }
    void paintLabel(QPainter& painter, const QRectF& rect, const LabelLook& look,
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
    [[nodiscard]] int piecesOf(Side /*side*/) const override { return 0; }
    void paintEmptyBoard(QPainter& painter, const QRectF& room, Side player,
                         const Theme& theme) const override;

private:
    const Variant& m_variant;
    NimShelf m_shelf{*this};
};

} // namespace hexapawn::nim
