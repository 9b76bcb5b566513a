#include "ui/table/board/rule_pictures.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/drawing.h"

namespace hexapawn {

void paintExamples(QPainter& painter, const QRectF& room, const Setup& setup, Topic topic,
                   double textSize, const Theme& theme) {
    const QStringList captions = wordsOf(setup).examples(topic);
    const auto count = static_cast<double>(captions.size());
    const double pitch = std::min(room.width() / count, 1.5 * room.height());
    const double captionHeight = std::min(2.9 * textSize, room.height() / 3);
    const double side = std::floor(std::min(0.88 * pitch, room.height() - captionHeight));
    QRectF column(room.center().x() - (count * pitch / 2),
                  room.center().y() - ((side + captionHeight) / 2), pitch, side);
    for (int index = 0; index < captions.size(); ++index, column.translate(pitch, 0)) {
        const QRectF picture = fitted({1, 1}, column);
        paintCached(painter,
                    cacheKey("example", reinterpret_cast<quintptr>(setup.variant), setup.side,
                             topic, index, theme.id),
                    picture, [&](QPainter& canvas) {
                        artOf(setup).paintExample(canvas, picture, topic, index, other(setup.side),
                                                  theme);
                    });
        if (captionHeight > 0) {
            paintText(painter,
                      {column.bottomLeft() + QPointF(0.02 * pitch, 0),
                       QSizeF(0.96 * pitch, captionHeight)},
                      captions[index],
                      {textSize, theme.text, Qt::AlignCenter | Qt::TextWordWrap, true});
        }
    }
}

} // namespace hexapawn
