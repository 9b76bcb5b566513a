#pragma once

#include "ui/look/views/parts_widget.h"
#include "ui/window/exhibit/exhibit.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QTimer>

namespace hexapawn {

/// Lies over an exhibit that nobody is using: it asks whether anyone is there, and then invites.
/// It takes the touch that ends this, so that no pawn moves by accident.
class Curtain : public PartsWidget {
    Q_OBJECT

public:
    Curtain(const Exhibit& exhibit, QWidget* parent);

    /// In place of the buttons, so that it hides nothing of the game.
    void setInvitationsPlace(const QRectF& place) { m_invitation = place; }

signals:
    void touched();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void follow();
    [[nodiscard]] QRectF card() const;
    void paintQuestion(QPainter& painter) const;
    void paintInvitation(QPainter& painter) const;

    const Exhibit& m_exhibit;
    QRectF m_invitation;
    QTimer m_frames;
};

} // namespace hexapawn
