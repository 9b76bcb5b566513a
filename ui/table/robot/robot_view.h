#pragma once

#include "ui/look/paint/robot_painter.h"
#include "ui/look/views/scene_view.h"
#include "ui/model/play/view_options.h"

namespace hexapawn {

/// The robot's place at the table. It paints the head; the `TurnLayer` adds the arms and what they
/// hold. Its one part is the name.
class RobotView : public SceneView {
    Q_OBJECT

public:
    RobotView(const Playback& playback, const ViewOptions& options, QWidget* parent);

    void setCanBeNamed(bool can);

    [[nodiscard]] bool isPlain() const { return m_options.isPlain(); }
    [[nodiscard]] RobotShape shape() const { return RobotShape(rect()); }
    /// Of the box in play and the bead that has come out.
    [[nodiscard]] QRectF boxPlace() const;
    [[nodiscard]] QRectF beadPlace() const;

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;
    [[nodiscard]] std::vector<Sketch> sketches() const override;

signals:
    void nameWanted();
    /// For a chore.
    void picked(hexapawn::BoxId box, std::optional<hexapawn::Marker> marker);

protected:
    void activate(PartId id) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow();
    void paintName(QPainter& painter, const QRectF& plate) const;

    const ViewOptions& m_options;
    bool m_canBeNamed = false;
    /// What is on screen.
    RobotPose m_pose;
    QString m_name;
};

} // namespace hexapawn
