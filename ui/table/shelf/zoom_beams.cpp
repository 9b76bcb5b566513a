#include "ui/table/shelf/zoom_beams.h"

#include "ui/look/paint/drawing.h"

namespace hexapawn {

ZoomBeams::ZoomBeams(const Playback& playback, const BoxShelf& rail, const BoxShelf& wall,
                     QWidget* parent)
    : QWidget(parent), m_rail(rail), m_wall(wall) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&playback, &Playback::changed, this, &ZoomBeams::follow);
    connect(&wall, &BoxShelf::arranged, this, &ZoomBeams::follow);
}

void ZoomBeams::follow() {
    const PanelLayout& rail = m_rail.arrangement();
    const PanelLayout& wall = m_wall.arrangement();
    QList<QPolygonF> beams;
    for (std::size_t index = 0; index < rail.boxes.size() && wall.kind == PanelLayout::Kind::Wall;
         ++index) {
        if (const auto item = wall.itemOf(rail.boxes[index])) {
            const QRectF tile =
                wall.boxRects[*item].translated(m_wall.mapTo(parentWidget(), QPoint()));
            const QRectF box = rail.boxRects[index].translated(m_rail.pos());
            const QPointF inset(0.25 * box.width(), 0);
            beams << QPolygonF{box.bottomLeft() + inset, box.bottomRight() - inset, tile.topRight(),
                               tile.topLeft()};
        }
    }
    for (const QPolygonF& beam : m_beams + beams) {
        if (m_beams.contains(beam) != beams.contains(beam)) {
            update(shrunk(beam.boundingRect(), -1).toAlignedRect());
        }
    }
    m_beams = beams;
}

void ZoomBeams::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(Theme::current().focus, 0.3));
    for (const QPolygonF& beam : std::as_const(m_beams)) {
        painter.drawConvexPolygon(beam);
    }
}

} // namespace hexapawn
