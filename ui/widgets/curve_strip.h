#pragma once

#include "ui/paint/curve_painter.h"
#include "ui/state/workspace.h"
#include "ui/widgets/parts_widget.h"

namespace hexapawn {

/// The learning curve along the bottom. Hovering reads it out, and clicking looks back.
class CurveStrip : public PartsWidget {
    Q_OBJECT

public:
    CurveStrip(Workspace& workspace, QWidget* parent);

    /// The chart at a size for a document.
    [[nodiscard]] QImage picture() const;
    [[nodiscard]] QPoint pointOfGame(int game) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followStage();
    void describe();
    const QPixmap& chartPicture();
    [[nodiscard]] CurvePainter chart() const;
    /// Stands in for the chart until the first game is over.
    [[nodiscard]] QString introduction() const;
    /// The game that the legend is about.
    [[nodiscard]] int gameInLegend() const;

    Workspace& m_workspace;
    SharedBrain m_brain;
    LearningCurve m_curve;
    /// The chart without its legend and cursors, and the theme that it was painted in.
    QPixmap m_chart;
    const Theme* m_chartTheme = nullptr;
    std::optional<int> m_hovered;
    CurvePainter::Legend m_legend;
};

} // namespace hexapawn
