#pragma once

#include "ui/model/play/view_options.h"
#include "ui/table/strips/strip_card.h"

namespace hexapawn {

/// The way to win whose flag was clicked on the map, move by move.
class WayStrip : public StripCard {
    Q_OBJECT

public:
    WayStrip(const Playback& playback, const ViewOptions& options, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString heading() const;
    void follow();

    const ViewOptions& m_options;
};

} // namespace hexapawn
