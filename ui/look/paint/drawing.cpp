#include "ui/look/paint/drawing.h"

#include <QPaintEngine>
#include <QPixmapCache>
#include <QtMath>

namespace hexapawn {

namespace {

constexpr double cardRadius = 10;

/// With a margin of one pixel.
QPixmap cachedPicture(const QPainter& painter, const QString& key, const QRectF& bounds,
                      const std::function<void(QPainter&)>& draw) {
    const double scale = painter.deviceTransform().m11();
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
    return pixmap;
}

} // namespace

void paintCached(QPainter& painter, const QString& key, const QRectF& bounds,
                 const std::function<void(QPainter&)>& draw) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster ||
        painter.worldTransform().type() > QTransform::TxTranslate) {
        const PainterScope scope(painter);
        draw(painter);
        return;
    }
    const QTransform toDevice = painter.deviceTransform();
    const QPointF corner = toDevice.map(bounds.topLeft()).toPoint() - QPoint(1, 1);
    painter.drawPixmap(toDevice.inverted().map(corner), cachedPicture(painter, key, bounds, draw));
}

void paintScaled(QPainter& painter, const QString& key, const QRectF& bounds, const QRectF& target,
                 const std::function<void(QPainter&)>& draw) {
    const QPixmap picture = cachedPicture(painter, key, bounds, draw);
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(target, picture, {{1, 1}, bounds.size() * picture.devicePixelRatio()});
}

void paintTurned(QPainter& painter, const QString& key, const QRectF& bounds,
                 const QTransform& transform, const std::function<void(QPainter&)>& draw) {
    const QPixmap picture = cachedPicture(painter, key, bounds, draw);
    const PainterScope scope(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.translate(bounds.center());
    painter.setTransform(transform, true);
    painter.drawPixmap(bounds.translated(-bounds.center()), picture,
                       {{1, 1}, bounds.size() * picture.devicePixelRatio()});
}

QPixmap pixmapOf(QSizeF size, double pixelRatio,
                 const std::function<void(QPainter&, const QRectF&)>& draw) {
    QPixmap pixmap((size * pixelRatio).toSize());
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    draw(painter, {{}, size});
    return pixmap;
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

QRectF between(const QRectF& from, const QRectF& to, double share) {
    return {between(from.topLeft(), to.topLeft(), share),
            between(from.bottomRight(), to.bottomRight(), share)};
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

void paintGround(QPainter& painter, const QRectF& rect, const QColor& opaqueFill) {
    const QRectF whole = rect.toRect();
    const double radius = std::floor(std::min({cardRadius, whole.width() / 2, whole.height() / 2}));
    const QRectF middles = shrunk(whole, radius);
    for (const QPointF middle :
         {middles.topLeft(), middles.topRight(), middles.bottomLeft(), middles.bottomRight()}) {
        const QRectF disc = squareAround(middle, radius);
        paintCached(painter, cacheKey("corner", opaqueFill.rgb()), disc,
                    [&](QPainter& canvas) { fillRounded(canvas, disc, radius, opaqueFill); });
    }
    painter.fillRect(whole.adjusted(0, radius, 0, -radius), opaqueFill);
    painter.fillRect(QRectF(middles.left(), whole.top(), middles.width(), radius), opaqueFill);
    painter.fillRect(QRectF(middles.bottomLeft(), QSizeF(middles.width(), radius)), opaqueFill);
}

void paintCard(QPainter& painter, const QRectF& rect, const Theme& theme, const QColor& fill) {
    paintCached(painter, cacheKey("card", fill.rgb(), theme.id), rect, [&](QPainter& canvas) {
        fillRounded(canvas, shrunk(rect, 0.5), cardRadius, fill, QPen(theme.line));
    });
}

void paintFocusRing(QPainter& painter, const QRectF& rect, double radius, const Theme& theme) {
    // Two tones, so that it shows on any background.
    fillRounded(painter, rect, radius, Qt::NoBrush, QPen(theme.card, 5));
    fillRounded(painter, rect, radius, Qt::NoBrush, QPen(theme.focus, 3));
}

} // namespace hexapawn
