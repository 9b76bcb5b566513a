#pragma once

#include "ui/look/views/scene_view.h"

namespace hexapawn {

/// The jar of beads that were taken away. Each is a part, and shows why it went.
class JarView : public SceneView {
    Q_OBJECT

public:
    JarView(const Playback& playback, QWidget* parent);

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;

    [[nodiscard]] QPointF mouth() const;
    /// Where the next bead will come to rest.
    [[nodiscard]] QRectF nextPlace() const;

signals:
    void lookInside(hexapawn::Bead bead);

protected:
    void activate(PartId id) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followPlayback();
    [[nodiscard]] double textSize() const { return std::min(em(), height() / 6.0); }
    [[nodiscard]] QRectF glass() const;
    [[nodiscard]] QRectF place(int index) const;

    Jar m_jar;
};

} // namespace hexapawn
