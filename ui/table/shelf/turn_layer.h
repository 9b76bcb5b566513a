#pragma once

#include "ui/table/shelf/box_shelf.h"
#include "ui/table/shelf/jar_view.h"

namespace hexapawn {

/// Paints what leaves its place on the shelf: the box that comes forward, the bead that flies to
/// the jar, the threads from it to the boxes that shut, and the guide's pointing hand.
/// It lies over the shelf and the jar, and lets clicks through.
class TurnLayer : public QWidget {
    Q_OBJECT

public:
    TurnLayer(const Playback& playback, const BoxShelf& shelf, const BoxShelf& rail,
              const JarView& jar, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Unless it is filtered out.
    [[nodiscard]] std::optional<QRectF> placeOn(const BoxShelf& shelf, BoxId box) const;
    /// A box is fetched from the shelf, and put down on the rail if there is one.
    [[nodiscard]] std::optional<QRectF> placeOf(BoxId box) const;
    [[nodiscard]] QRectF front() const {
        return m_shelf.front().translated(m_shelf.mapTo(parentWidget(), QPoint()));
    }
    /// From the lost bead's box to those in view that it puts out of reach.
    [[nodiscard]] QList<QLineF> threads() const;
    /// Of the bead that leaves the box that stands at `place`.
    [[nodiscard]] QRectF flyingBead(const QRectF& place) const;
    [[nodiscard]] QRegion paintedArea() const;
    void follow();
    void paintThreads(QPainter& painter) const;

    const Scene& m_scene;
    const BoxShelf& m_shelf;
    const BoxShelf& m_rail;
    const JarView& m_jar;
    QRegion m_area;
};

} // namespace hexapawn
