#pragma once

#include "ui/look/paint/lettering.h"
#include "ui/look/paint/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QStringBuilder>
#include <QTransform>

#include <array>
#include <bit>
#include <functional>

namespace hexapawn {

/// Saves a painter's state until the end of the scope, and turns antialiasing on.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : m_painter(painter) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
    }
    ~PainterScope() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter& m_painter;
};

/// Has `draw` paint inside `bounds`. On a screen the picture is cached under `key` and snapped to
/// whole pixels, since antialiased paths are some twenty times slower than pixmaps. On paper, or
/// while turned or scaled, it is drawn as vectors.
void paintCached(QPainter& painter, const QString& key, const QRectF& bounds,
                 const std::function<void(QPainter&)>& draw);

/// Paints what `draw` puts inside `bounds` into `target`, as one flat picture. It is cached at the
/// size of `bounds`, so growing, shrinking and fading cost no drawing.
void paintScaled(QPainter& painter, const QString& key, const QRectF& bounds, const QRectF& target,
                 const std::function<void(QPainter&)>& draw);

/// The same, turned by `transform` about the middle of `bounds`.
void paintTurned(QPainter& painter, const QString& key, const QRectF& bounds,
                 const QTransform& transform, const std::function<void(QPainter&)>& draw);

/// What `draw` paints into a rectangle of that size, on a clear ground.
QPixmap pixmapOf(QSizeF size, double pixelRatio,
                 const std::function<void(QPainter&, const QRectF&)>& draw);

/// `variety` is whatever else decides the picture: numbers, flags and enumerations. They go in as
/// their bytes, since spelling them out took longer than copying a small picture.
QString cacheKey(const char* kind, auto... variety) {
    const std::array numbers{qint64{sizeof...(variety)}, static_cast<qint64>(variety)...};
    const auto bytes = std::bit_cast<std::array<char16_t, 4 * numbers.size()>>(numbers);
    return QLatin1String(kind) % QStringView(bytes.data(), bytes.size());
}

/// Reads `M x y`, `L x y`, `Q` and `C` curves and `Z` as SVG does, and `O x y radius` as a circle.
QPainterPath pathFrom(const QString& commands);

QPen roundPen(const QColor& color, double width);
QRectF squareAround(QPointF center, double radius);
QRectF shrunk(const QRectF& rect, double margin);
/// The largest rectangle of that shape in the middle of `room`.
QRectF fitted(QSizeF shape, const QRectF& room);
QPointF between(QPointF from, QPointF to, double share);
QRectF between(const QRectF& from, const QRectF& to, double share);
/// Starts and ends gently; `progress` is clamped to 0 to 1.
double eased(double progress);

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QBrush& fill,
                 const QPen& outline = Qt::NoPen);
/// A plain rounded ground, made of copies: filling a large path is slow.
void paintGround(QPainter& painter, const QRectF& rect, const QColor& opaqueFill);
void paintCard(QPainter& painter, const QRectF& rect, const Theme& theme, const QColor& fill);
void paintFocusRing(QPainter& painter, const QRectF& rect, double radius, const Theme& theme);

} // namespace hexapawn
