#pragma once

#include "ui/look/paint/panel_layout.h"
#include "ui/model/play/view_options.h"
#include "ui/model/playback/playback.h"

namespace hexapawn {

enum class Stock : std::uint8_t {
    All,
    ThisGame ///< Where all boxes are too many to read, those that are in use stand on a rail.
};

inline bool needsRail(const Setup& setup) {
    return !BoxMap::of(setup).fitsOnATable();
}

/// Chooses which boxes stand on a shelf, and the layout that suits them.
class ShelfPlan {
public:
    ShelfPlan(const Playback& playback, const ViewOptions& options, Stock wanted)
        : stock(wanted), m_playback(playback), m_options(options) {}

    /// The most boxes that are easy to look through.
    static constexpr int boxesInACloseUp = 12;

    const Stock stock;

    /// Unless there are none, only those are shown, for as long as the scene has the same boxes.
    void setCloseUp(std::vector<BoxId> boxes) {
        m_closeUp = std::move(boxes);
        m_closeUpMap = &scene().boxMap();
    }

    [[nodiscard]] std::vector<BoxId> boxesToShow();
    /// `barWidth` is kept free if the boxes may have to scroll.
    [[nodiscard]] PanelLayout layoutIn(QSize room, int barWidth, double em);

private:
    [[nodiscard]] const Scene& scene() const { return m_playback.scene(); }
    [[nodiscard]] std::vector<BoxId> boxesInCloseUp() const;

    const Playback& m_playback;
    const ViewOptions& m_options;
    std::vector<BoxId> m_closeUp;
    const BoxMap* m_closeUpMap = nullptr;
    /// The boxes that pass the filter, and what they were found for.
    std::vector<BoxId> m_passing;
    std::pair<SharedBrain, BoxFilter> m_filtered;
};

} // namespace hexapawn
