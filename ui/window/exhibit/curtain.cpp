#include "ui/window/exhibit/curtain.h"

#include "ui/look/paint/icons.h"
#include "ui/look/paint/signs.h"

namespace hexapawn {

Curtain::Curtain(const Exhibit& exhibit, QWidget* parent)
    : PartsWidget(QAccessible::Notification, parent), m_exhibit(exhibit) {
    m_frames.setInterval(100);
    connect(&m_frames, &QTimer::timeout, this, [this] { update(card().toAlignedRect()); });
    connect(&exhibit, &Exhibit::stateChanged, this, &Curtain::follow);
    follow();
}

void Curtain::follow() {
    const bool asks = m_exhibit.state() == Exhibit::State::Asking;
    if (asks) {
        m_frames.start();
    } else {
        m_frames.stop();
    }
    const bool isDown = m_exhibit.state() != Exhibit::State::Visited;
    if (isDown) {
        const QString invitation = m_exhibit.playback.scene().hasDials()
                                       ? tr("Touch to play! Can you beat the dials?")
                                       : tr("Touch to play! Can you beat the matchboxes?");
        speak(asks ? tr("Are you still there?") : invitation);
    }
    setVisible(isDown); // Only now, or a screen reader would hear the old words too.
    update();
}

QRectF Curtain::card() const {
    return fitted({5, 3}, squareAround(rect().center(), 0.36 * std::min(width(), height())));
}

void Curtain::mousePressEvent(QMouseEvent* /*event*/) {
    emit touched();
}

void Curtain::paintQuestion(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const QRectF place = card();
    const double unit = place.height() / 10;
    painter.fillRect(rect(), QColor(20, 12, 4, 150));
    fillRounded(painter, place, 0.6 * unit, theme.card);
    paintText(painter, place.adjusted(unit, 0.6 * unit, -unit, -7.4 * unit), accessibleName(),
              {1.3 * unit, theme.text, Qt::AlignCenter, true});
    paintText(painter, place.adjusted(unit, 8 * unit, -unit, -0.6 * unit),
              tr("Touch the screen to go on."), {0.8 * unit, theme.text, Qt::AlignCenter});

    const PainterScope scope(painter);
    const QRectF ring = squareAround(place.center() + QPointF(0, 0.3 * unit), 2.1 * unit);
    painter.setPen(roundPen(theme.line, 0.4 * unit));
    painter.drawEllipse(ring);
    painter.setPen(roundPen(theme.accent, 0.4 * unit));
    painter.drawArc(ring, 90 * 16, qRound(360 * 16 * m_exhibit.patience()));
    paintIcon(painter, shrunk(ring, 0.9 * unit), Icon::Hand, theme.accent);
}

void Curtain::paintInvitation(QPainter& painter) const {
    const QRectF& banner = m_invitation;
    const double unit = banner.height();
    painter.fillRect(banner, highlightColor);
    const QRectF words =
        paintText(painter, banner.adjusted(1.2 * unit, 0, -1.2 * unit, 0), accessibleName(),
                  {0.52 * unit, Theme::light().ink, Qt::AlignCenter, true});
    for (const double x : {words.left() - (0.7 * unit), words.right() + (0.5 * unit)}) {
        paintPointer(painter, {x, banner.top() + (0.15 * unit)}, 0.72 * unit);
    }
}

void Curtain::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_exhibit.state() == Exhibit::State::Asking) {
        paintQuestion(painter);
    } else {
        paintInvitation(painter);
    }
}

} // namespace hexapawn
