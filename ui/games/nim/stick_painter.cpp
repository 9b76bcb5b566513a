#include "ui/games/nim/stick_painter.h"

#include "ui/look/paint/signs.h"

#include <QBrush>
#include <QLinearGradient>
#include <QRadialGradient>

#include <cmath>

namespace hexapawn::nim {

namespace {

constexpr double frameShare = 0.05;
/// A stick's cell is at least this wide for its height.
constexpr double slimmest = 0.2;
/// More would be too narrow for a finger.
constexpr int longestRow = 10;

} // namespace

double thicknessOfStick(const QRectF& cell) {
    return std::min(0.42 * cell.width(), 0.13 * cell.height());
}

void paintStick(QPainter& painter, const QRectF& cell, Side side, const Theme& theme) {
    paintCached(painter, cacheKey("stick", side, theme.id), cell, [&](QPainter& canvas) {
        const double width = thicknessOfStick(cell);
        const double line = std::max(0.6, 0.09 * width);
        const QRectF wood(cell.center().x() - (width / 2), cell.top() + width, width,
                          cell.height() - width - (2 * line));
        const QRectF head(cell.center().x() - (0.8 * width), cell.top() + line, 1.6 * width,
                          2.2 * width);
        const QColor tip = side == Side::First ? QColor(0xD23B22) : QColor(0x2A63B8);
        QBrush woodFill(theme.isLineArt ? Qt::white : QColor(0xF0D39A));
        QBrush headFill(theme.isLineArt ? theme.ink : tip);
        if (!theme.isPaper) {
            fillRounded(canvas, wood.translated(0.3 * width, line), 0.2 * width,
                        QColor(0, 0, 0, 50));
            QLinearGradient grain(wood.topLeft(), wood.topRight());
            grain.setStops({{0, 0xF9E7BE}, {0.45, 0xF0D39A}, {1, 0xCFA662}});
            QRadialGradient shine(head.topLeft() + QPointF(0.5 * width, 0.6 * width), 1.7 * width);
            shine.setStops({{0, tip.lighter(150)}, {0.4, tip}, {1, tip.darker(135)}});
            woodFill = grain;
            headFill = shine;
        }
        fillRounded(canvas, wood, 0.2 * width, woodFill,
                    theme.isLineArt ? QPen(theme.ink, std::max(2.0, line))
                                    : QPen(QColor(0x7A5A26), line));
        canvas.setBrush(headFill);
        canvas.setPen(QPen(theme.isLineArt ? theme.ink : tip.darker(190), line));
        canvas.drawEllipse(head);
    });
}

int StickRows::rowsFor(int sticks) {
    return std::max(1, (sticks + longestRow - 1) / longestRow);
}

int StickRows::columnsFor(int sticks) {
    return std::max(1, (sticks + rowsFor(sticks) - 1) / rowsFor(sticks));
}

StickRows::StickRows(int sticks, const QRectF& room, double gapShare)
    : m_columns(columnsFor(sticks)), m_gapShare(gapShare) {
    const int rows = rowsFor(sticks);
    const double height =
        std::min(room.height() / rows, room.width() / m_columns / slimmest / (1 - gapShare));
    const QSizeF size(std::min(room.width() / m_columns, 0.45 * height), height);
    m_first = {room.center() - QPointF(m_columns * size.width() / 2, rows * size.height() / 2),
               size};
}

QRectF StickRows::cell(int index) const {
    const int row = index / m_columns;
    return m_first.translated((index % m_columns) * m_first.width(), row * m_first.height());
}

QRectF StickRows::stick(int index) const {
    const double gap = m_gapShare * m_first.height() / 2;
    return cell(index).adjusted(0, gap, 0, -gap);
}

QRectF clothIn(const QRectF& room) {
    const QRectF frame = fitted({1, 1}, room).toRect();
    return shrunk(frame, std::floor(frameShare * frame.width()));
}

QRectF paintCloth(QPainter& painter, const QRectF& room, const Theme& theme) {
    const QRectF frame = fitted({1, 1}, room).toRect();
    const QRectF cloth = clothIn(room);
    paintCached(painter, cacheKey("cloth", theme.id), frame, [&](QPainter& canvas) {
        paintFrame(canvas, frame, cloth.left() - frame.left(), theme);
        if (!theme.isPaper) {
            const QColor green = &theme == &Theme::dark() ? QColor(0x2F6148) : QColor(0x3F7F5C);
            QRadialGradient light(cloth.center(), 0.75 * cloth.width());
            light.setStops({{0, green.lighter(112)}, {1, green.darker(122)}});
            canvas.fillRect(cloth, light);
        }
    });
    return cloth;
}

} // namespace hexapawn::nim
