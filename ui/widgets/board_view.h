#pragma once

#include "ui/paint/board_painter.h"
#include "ui/state/workspace.h"
#include "ui/widgets/parts_widget.h"

namespace hexapawn {

/// The big board. Its parts are the squares, in reading order from Black's side.
class BoardView : public PartsWidget {
    Q_OBJECT

public:
    BoardView(Workspace& workspace, QWidget* parent);

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;
    void activate(PartId id) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const Scene& scene() const { return m_workspace.stage.scene(); }
    [[nodiscard]] Grid grid() const;
    [[nodiscard]] const Position& position() const;
    [[nodiscard]] bool isTarget(Square square) const;

    void followStage();
    void choose(Square square);
    void typeSquare(QChar character);

    void paintMarks(QPainter& painter, const Grid& grid) const;
    void paintPawns(QPainter& painter, const Grid& grid) const;
    void paintArrows(QPainter& painter, const Grid& grid) const;

    Workspace& m_workspace;
    std::optional<Square> m_picked;
    /// What the pick belongs to: any other game or brain puts the pawn down.
    Game m_pickedInGame;
    SharedBrain m_pickedWithBrain;
    std::optional<QPointF> m_pressedAt;
    std::optional<QPointF> m_draggedTo;
    std::optional<int> m_typedFile;
};

} // namespace hexapawn
