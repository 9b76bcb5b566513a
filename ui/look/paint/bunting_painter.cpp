#include "ui/look/paint/bunting_painter.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/panel_layout.h"

#include <cmath>

namespace hexapawn {

namespace {

// Shares of a string's room.
constexpr double stringSag = 0.2;
constexpr double pennantLength = 0.8;

void paintPennantCloth(QPainter& painter, const QRectF& rect, int place, bool hasHem) {
    // None of them is the colour of a Hexapawn bead.
    static const std::array colors{flagColor, QColor(0xE0457B), QColor(0x8B5CF6)};
    const QColor& color = colors.at(place % colors.size());
    painter.setPen(hasHem ? roundPen(color.darker(125), 0.06 * rect.width()) : Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(
        QPolygonF{rect.topLeft(), rect.topRight(), {rect.center().x(), rect.bottom()}});
}

} // namespace

BuntingShape::BuntingShape(const QRectF& room, int places) : m_room(room), m_places(places) {
    const auto sizeFor = [&](int strings) {
        return std::min(0.75 * room.height() / strings,
                        room.width() / std::max(1, piecesFor(places, strings)));
    };
    while (m_strings < places && sizeFor(m_strings + 1) > sizeFor(m_strings)) {
        ++m_strings;
    }
    m_perString = std::max(1, piecesFor(places, m_strings));
}

QPointF BuntingShape::onString(int string, double share) const {
    const double pitch = m_room.height() / (m_strings + stringSag);
    return m_room.topLeft() +
           QPointF(share * m_room.width(),
                   pitch * (0.1 + string + (4 * stringSag * share * (1 - share))));
}

QRectF BuntingShape::pennant(int place) const {
    const double height =
        std::floor(std::min(pennantLength * m_room.height() / (m_strings + stringSag),
                            1.25 * m_room.width() / m_perString));
    const double width = std::floor(std::min(0.86 * m_room.width() / m_perString, 0.85 * height));
    const QPointF knot = onString(place / m_perString, ((place % m_perString) + 0.5) / m_perString);
    return {knot - QPointF(width / 2, 0), QSizeF(width, height)};
}

void BuntingShape::paintStrings(QPainter& painter, const Theme& theme) const {
    paintCached(painter, cacheKey("strings", m_places, theme.id), m_room, [&](QPainter& canvas) {
        const double thickness = std::max(1.2, 0.07 * pennant(0).width());
        for (int string = 0; string < m_strings; ++string) {
            QPainterPath line(onString(string, 0));
            line.quadTo((2 * onString(string, 0.5)) -
                            between(onString(string, 0), onString(string, 1), 0.5),
                        onString(string, 1));
            canvas.strokePath(line, roundPen(theme.ghost, thickness));
        }
        canvas.setPen(roundPen(theme.ghost, 2.6 * thickness));
        for (int place = 0; place < m_places; ++place) {
            canvas.drawPoint(QPointF(pennant(place).center().x(), pennant(place).top()));
        }
    });
}

void paintPennant(QPainter& painter, const QRectF& rect, int place) {
    paintCached(painter, cacheKey("pennant", place % 3), shrunk(rect, -2),
                [&](QPainter& canvas) { paintPennantCloth(canvas, rect, place, true); });
}

void paintFallingPennant(QPainter& painter, const QRectF& rect, int place, double fallen,
                         double depth) {
    const PainterScope scope(painter);
    const double swing = std::sin((7 * fallen) + place) * eased(4 * fallen);
    painter.setOpacity(eased((1 - fallen) / 0.25));
    painter.translate(rect.center() + QPointF(0.8 * swing * rect.width(), fallen * fallen * depth));
    painter.rotate(55 * swing);
    paintPennantCloth(painter, rect.translated(-rect.center()), place, false);
}

void paintRingedPennant(QPainter& painter, const QRectF& rect, double radius, const Theme& theme) {
    fillRounded(painter, squareAround(rect.center() - QPointF(0, 0.1 * rect.height()), radius),
                radius, highlightColor, QPen(theme.gold, 1.5));
    paintPennant(painter, rect, 0);
}

void paintOneFlag(QPainter& painter, const QRectF& room, bool isHunted, const Theme& theme) {
    const double size = room.width();
    const QRectF flag(room.topLeft() + (QPointF(0.23, 0.26) * size), QSizeF(0.54, 0.62) * size);
    if (isHunted) {
        paintRingedPennant(painter, flag, size / 2, theme);
        return;
    }
    const PainterScope scope(painter);
    QPainterPath string(room.topLeft() + QPointF(0, 0.16 * size));
    string.quadTo(room.center().x(), room.top() + (0.36 * size), room.right(),
                  room.top() + (0.16 * size));
    painter.strokePath(string, roundPen(theme.ghost, 0.05 * size));
    paintPennant(painter, flag, 0);
}

} // namespace hexapawn
