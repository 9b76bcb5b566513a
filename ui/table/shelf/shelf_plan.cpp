#include "ui/table/shelf/shelf_plan.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/matchbox_painter.h"
#include "ui/look/paint/style.h"

namespace hexapawn {
namespace {

std::vector<BoxId> boxesPassing(BoxFilter filter, const Brain& brain) {
    const auto records = beadRecordsOf(brain).result();
    std::vector<BoxId> boxes = brain.boxMap().boxIds();
    std::erase_if(boxes, [&](BoxId box) {
        return std::ranges::none_of(records[indexOf(box)], [&](const BeadRecord& record) {
            return filter == BoxFilter::Used ? record.picked > 0
                                             : record.added + record.removed > 0;
        });
    });
    return boxes;
}

} // namespace

std::vector<BoxId> ShelfPlan::boxesInCloseUp() const {
    if (!scene().waitsForChore || scene().phase != Phase::FindBox || !needsRail(scene().setup())) {
        return m_closeUpMap == &scene().boxMap() ? m_closeUp : std::vector<BoxId>();
    }
    // Nobody finds one box among hundreds, so its turn's boxes are dealt into heaps.
    const BoxMap& map = scene().boxMap();
    const BoxId sought = scene().node().box;
    std::vector<BoxId> boxes = map.boxIds();
    std::erase_if(boxes, [&](BoxId box) { return map.box(box).turn != map.box(sought).turn; });
    const auto heaps = (std::ssize(boxes) + boxesInACloseUp - 1) / boxesInACloseUp;
    std::erase_if(boxes, [&](BoxId box) { return (indexOf(box) - indexOf(sought)) % heaps != 0; });
    return boxes;
}

std::vector<BoxId> ShelfPlan::boxesToShow() {
    if (scene().hasDials()) {
        return {};
    }
    if (stock == Stock::ThisGame) {
        const UsedBoxes used = needsRail(scene().setup()) ? scene().usedBoxes() : UsedBoxes();
        std::vector<BoxId> boxes(used.size());
        std::ranges::transform(used, boxes.begin(), &UsedBox::box);
        return boxes;
    }
    if (auto few = boxesInCloseUp(); !few.empty()) {
        return few;
    }
    // A filter could hide the box that a player must find, and a game's own shelf has all.
    if (m_options.filter() == BoxFilter::All || artOf(scene().setup()).ownShelf() != nullptr ||
        m_playback.isHandsOn()) {
        return scene().boxMap().boxIds();
    }
    if (const std::pair wanted(scene().brain, m_options.filter()); m_filtered != wanted) {
        m_filtered = wanted;
        m_passing = boxesPassing(m_options.filter(), *scene().brain);
    }
    std::vector<BoxId> boxes = m_passing;
    for (const UsedBox& used : scene().usedBoxes()) {
        if (const auto place = std::ranges::lower_bound(boxes, used.box);
            place == boxes.end() || *place != used.box) {
            boxes.insert(place, used.box);
        }
    }
    return boxes;
}

PanelLayout ShelfPlan::layoutIn(QSize room, int barWidth, double em) {
    if (scene().hasDials()) {
        return {};
    }
    std::vector<BoxId> boxes = boxesToShow();
    const BoxMap& map = scene().boxMap();
    const GameArt& art = artOf(scene().setup());
    const double shape = MatchboxShape::heightPerWidth(art);
    const bool showsAll = std::ssize(boxes) == map.boxCount();
    if (stock == Stock::ThisGame) {
        return PanelLayout::rail(std::move(boxes), shape, room, em);
    }
    if (!boxesInCloseUp().empty()) {
        return PanelLayout::closeUp(map, std::move(boxes), shape, room, em);
    }
    if (const GameShelf* own = art.ownShelf()) {
        return own->layoutFor(scene(), room, em);
    }
    if (showsAll && map.fitsOnATable()) {
        // Where they would be too small to read or to touch, the shelf scrolls instead.
        if (auto layout = PanelLayout::sideBySide(map, shape, room, em);
            layout.boxRects.front().width() >= leastTargetWidth) {
            return layout;
        }
    }
    if (showsAll && map.fitsOnAWall() && art.suitsAWall()) {
        return PanelLayout::wall(map, room, em);
    }
    return PanelLayout::stacked(map, std::move(boxes), art, room - QSize(barWidth + 4, 0), em,
                                !needsRail(scene().setup()));
}

} // namespace hexapawn
