#pragma once

#include "ui/look/paint/bead_painter.h"
#include "ui/model/playback/icon.h"

#include <QPushButton>

#include <optional>

namespace hexapawn {

/// A large round button with a picture, for someone who cannot read yet. The default one is green.
/// Its words shrink to fit, and go if they would be too small.
class PillButton : public QPushButton {
    Q_OBJECT

public:
    explicit PillButton(QWidget* parent);
    /// It keeps that action's words, picture and state.
    PillButton(QAction* action, QWidget* parent);

    /// In place of an icon.
    void setBead(Marker marker) { m_bead = marker; }
    void setPicture(Icon icon);
    /// By a hand, for a step that a child may not expect.
    void setPointedAt(bool pointed) { m_isPointedAt = pointed; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLabel(QPainter& painter, const QRectF& pill, double radius, const QColor& ink) const;
    void paintPicture(QPainter& painter, const QRectF& rect, const QColor& ink) const;

    std::optional<Icon> m_picture;
    std::optional<Marker> m_bead;
    bool m_isPointedAt = false;
};

} // namespace hexapawn
