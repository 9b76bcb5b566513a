#pragma once

#include "ui/look/paint/curve_painter.h"
#include "ui/look/views/scene_view.h"
#include "ui/model/play/rewind.h"
#include "ui/model/work/job.h"

namespace hexapawn {

/// The learning curve along the bottom. Hovering reads it out, and clicking looks back.
class CurveStrip : public SceneView {
    Q_OBJECT

public:
    CurveStrip(const Playback& playback, const Rewind& rewind, QWidget* parent);

    /// The chart at a size for a document.
    [[nodiscard]] QImage picture();
signals:
    void lookBack(int game);

protected:
    [[nodiscard]] bool countsAfterSkipping(QPointF point) const override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followPlayback();
    void describe();
    const QPixmap& chartPicture();
    [[nodiscard]] CurvePainter chart() const;
    /// Stands in for the chart until the first game is over.
    void paintIntroduction(QPainter& painter) const;
    /// The same in words.
    [[nodiscard]] QString introduction() const;
    /// The game that the legend is about.
    [[nodiscard]] int gameInLegend() const;

    const Rewind& m_rewind;
    SharedBrain m_brain;
    LearningCurve m_curve;
    /// While it runs, the curve is not yet that of the brain.
    Job m_job{this};
    /// The chart without its legend and cursors, and the theme that it was painted in.
    QPixmap m_chart;
    const Theme* m_chartTheme = nullptr;
    std::optional<int> m_hovered;
    CurvePainter::Legend m_legend;
};

} // namespace hexapawn
