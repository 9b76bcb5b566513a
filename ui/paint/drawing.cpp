#include "ui/paint/drawing.h"

#include <QPaintEngine>
#include <QPixmapCache>
#include <QtMath>

namespace hexapawn {

void paintCached(QPainter& painter, const QString& key, const QRectF& bounds,
                 const std::function<void(QPainter&)>& draw) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster ||
        painter.worldTransform().type() > QTransform::TxTranslate) {
        const PainterScope scope(painter);
        draw(painter);
        return;
    }
    const QTransform toDevice = painter.deviceTransform();
    const double scale = toDevice.m11();
    const QSizeF size = bounds.size() * scale;
    const QString sizedKey = key + cacheKey("@", qRound(size.width() * 8),
                                            qRound(size.height() * 8), qRound(scale * 100));
    QPixmap pixmap;
    if (!QPixmapCache::find(sizedKey, &pixmap)) {
        pixmap = QPixmap(qCeil(size.width()) + 2, qCeil(size.height()) + 2);
        pixmap.fill(Qt::transparent);
        QPainter inner(&pixmap);
        inner.setRenderHint(QPainter::Antialiasing);
        inner.setFont(painter.font());
        inner.translate(1, 1);
        inner.scale(scale, scale);
        inner.translate(-bounds.topLeft());
        draw(inner);
        inner.end();
        pixmap.setDevicePixelRatio(scale);
        QPixmapCache::insert(sizedKey, pixmap);
    }
    const QPointF corner = toDevice.map(bounds.topLeft()).toPoint() - QPoint(1, 1);
    painter.drawPixmap(toDevice.inverted().map(corner), pixmap);
}

QPainterPath pathFrom(const QString& commands) {
    QStringList words = commands.split(u' ', Qt::SkipEmptyParts);
    const auto number = [&] { return words.takeFirst().toDouble(); };
    const auto point = [&] { return QPointF{number(), number()}; };
    QPainterPath path;
    while (!words.isEmpty()) {
        const QChar command = words.takeFirst().at(0);
        if (command == u'Z') {
            path.closeSubpath();
            continue;
        }
        const QPointF first = point();
        if (command == u'M') {
            path.moveTo(first);
        } else if (command == u'L') {
            path.lineTo(first);
        } else if (command == u'O') {
            path.addEllipse(squareAround(first, number()));
        } else if (command == u'Q') {
            path.quadTo(first, point());
        } else {
            const QPointF second = point();
            path.cubicTo(first, second, point());
        }
    }
    return path;
}

QPen roundPen(const QColor& color, double width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QRectF squareAround(QPointF center, double radius) {
    return {center.x() - radius, center.y() - radius, 2 * radius, 2 * radius};
}

QRectF shrunk(const QRectF& rect, double margin) {
    return rect.adjusted(margin, margin, -margin, -margin);
}

QRectF fitted(QSizeF shape, const QRectF& room) {
    QRectF rect({}, shape.scaled(room.size(), Qt::KeepAspectRatio));
    rect.moveCenter(room.center());
    return rect;
}

QPointF between(QPointF from, QPointF to, double share) {
    return from + ((to - from) * share);
}

double eased(double progress) {
    const double share = std::clamp(progress, 0.0, 1.0);
    return share * share * (3 - (2 * share));
}

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QBrush& fill,
                 const QPen& outline) {
    const PainterScope scope(painter);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, radius, radius);
}

void paintCard(QPainter& painter, const QRectF& rect, const Theme& theme, const QColor& fill) {
    fillRounded(painter, shrunk(rect, 0.5), 10, fill, QPen(theme.line));
}

void paintFocusRing(QPainter& painter, const QRectF& rect, double radius, const Theme& theme) {
    // Two tones, so that it shows on any background.
    fillRounded(painter, rect, radius, Qt::NoBrush, QPen(theme.card, 5));
    fillRounded(painter, rect, radius, Qt::NoBrush, QPen(theme.focus, 3));
}

QFont fittingFont(QFont font, QSizeF room, const QString& text, const TextStyle& style) {
    font.setBold(style.bold);
    for (int size = std::max(1, qRound(style.size)); size > 0; size -= 1 + (size / 24)) {
        font.setPixelSize(size);
        const QRectF needed = QFontMetricsF(font).boundingRect({{}, room}, style.flags, text);
        if (needed.width() <= room.width() && needed.height() <= room.height() + (0.15 * size)) {
            break;
        }
    }
    return font;
}

QRectF paintText(QPainter& painter, const QRectF& rect, const QString& text,
                 const TextStyle& style) {
    const PainterScope scope(painter);
    painter.setFont(fittingFont(painter.font(), rect.size(), text, style));
    painter.setPen(style.color);
    QRectF taken;
    painter.drawText(rect, style.flags | Qt::TextDontClip, text, &taken);
    return taken;
}

double emOf(const QFont& font) {
    return font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize();
}

} // namespace hexapawn
