#include "ui/look/paint/confetti.h"

#include "core/base/generator.h"
#include "ui/look/paint/bunting_painter.h"
#include "ui/look/paint/signs.h"

namespace hexapawn {

void paintConfetti(QPainter& painter, const QRectF& rect, double progress, int count) {
    const PainterScope scope(painter);
    painter.setClipRect(rect, Qt::IntersectClip);
    const double size = rect.width();
    Generator scatter(24);
    for (int scrap = 0; scrap < count; ++scrap) {
        const double time = (progress - (scatter.below(45) / 100.0)) / 0.55;
        const double drift = (scatter.below(200) - 100) / 130.0;
        const double height = (55 + scatter.below(45)) / 100.0;
        const double radius = size * (0.018 + (0.006 * scatter.below(3)));
        if (time > 0 && time < 1) {
            const QPointF place(rect.center().x() + (drift * time * size),
                                rect.bottom() + radius -
                                    (4 * time * (1 - time) * height * rect.height()));
            paintFallingPennant(painter, squareAround(place, radius), scrap, 0.75 * time, 0);
        }
    }
}

void paintBanner(QPainter& painter, const QRectF& rect, double progress, const QString& words) {
    const PainterScope scope(painter);
    const double size = rect.width();

    QRectF banner(0, 0, 0.8 * size, 0.2 * size);
    banner.moveCenter(rect.center() + QPointF(0, 0.1 * size * (1 - eased(progress * 8))));
    painter.setOpacity(eased(progress * 8) * eased((1 - progress) * 8));
    paintCached(
        painter, QStringLiteral("banner ") + words, shrunk(banner, -0.01 * size),
        [&](QPainter& canvas) {
            const Theme& theme = Theme::light();
            fillRounded(canvas, banner, 0.05 * size, highlightColor, QPen(theme.gold, 0.01 * size));
            for (const double x :
                 {banner.left() + (0.085 * size), banner.right() - (0.075 * size)}) {
                paintFlag(canvas, squareAround({x, banner.center().y()}, 0.06 * size), theme);
            }
            paintText(canvas, shrunk(banner, 0.03 * size).adjusted(0.11 * size, 0, -0.11 * size, 0),
                      words, {0.1 * size, theme.ink, Qt::AlignCenter, true});
        });
}

} // namespace hexapawn
