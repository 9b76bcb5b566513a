#pragma once

#include "ui/widgets/box_shelf.h"
#include "ui/widgets/jar_view.h"

namespace hexapawn {

/// Paints what leaves its place on the shelf: the box that comes forward, the bead that flies to
/// the jar, the threads from it to the boxes that shut, and the guide's pointing hand.
/// It lies over the shelf and the jar, and lets clicks through.
class TurnLayer : public QWidget {
    Q_OBJECT

public:
    TurnLayer(const Playback& playback, const BoxShelf& shelf, const JarView& jar, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Unless it is filtered out.
    [[nodiscard]] std::optional<QRectF> placeOf(BoxId box) const;
    [[nodiscard]] QRectF front() const { return m_shelf.front().translated(m_shelf.pos()); }
    /// From the lost bead's box to those in view that it puts out of reach.
    [[nodiscard]] QList<QLineF> threads() const;
    [[nodiscard]] QRegion paintedArea() const;
    void follow();
    void paintThreads(QPainter& painter) const;

    const Scene& m_scene;
    const BoxShelf& m_shelf;
    const JarView& m_jar;
    QRegion m_area;
};

} // namespace hexapawn
