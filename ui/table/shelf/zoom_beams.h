#pragma once

#include "ui/table/shelf/box_shelf.h"

namespace hexapawn {

/// Joins each large box on the rail to its tile on the wall, as a magnifying glass would.
class ZoomBeams : public QWidget {
public:
    /// `parent` holds both shelves.
    ZoomBeams(const Playback& playback, const BoxShelf& rail, const BoxShelf& wall,
              QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    const BoxShelf& m_rail;
    const BoxShelf& m_wall;
    QList<QPolygonF> m_beams;
};

} // namespace hexapawn
