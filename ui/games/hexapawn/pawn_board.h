#pragma once

#include "core/games/hexapawn/position.h"
#include "ui/games/hexapawn/board_painter.h"
#include "ui/views/board_view.h"

namespace hexapawn::pawns {

/// Its parts are the squares, in reading order from Black's side.
class PawnBoard : public BoardView {
    Q_OBJECT

public:
    PawnBoard(const Playback& playback, QWidget* parent);

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;

    void type(QChar character) override;

protected:
    void activate(PartId id) override;
    [[nodiscard]] bool countsAfterSkipping(QPointF point) const override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] BoardSize board() const;
    [[nodiscard]] Grid grid() const;
    [[nodiscard]] Position position() const;
    [[nodiscard]] bool isTarget(Square square) const;

    void followPlayback();
    void choose(Square square);
    void pickUp(Square square);
    /// Objects if it is not.
    bool isLegal(PawnMove move);

    void paintMarks(QPainter& painter, const Grid& grid) const;
    void paintPawns(QPainter& painter, const Grid& grid) const;
    void paintAdvice(QPainter& painter, const Grid& grid) const;
    void paintEnding(QPainter& painter, const Grid& grid) const;
    void paintArrows(QPainter& painter, const Grid& grid) const;

    std::optional<Square> m_picked;
    /// What the pick belongs to: any other game or brain puts the pawn down.
    Game m_pickedInGame;
    SharedBrain m_pickedWithBrain;
    std::optional<QPointF> m_pressedAt;
    std::optional<QPointF> m_draggedTo;
    std::optional<int> m_typedFile;
};

} // namespace hexapawn::pawns
