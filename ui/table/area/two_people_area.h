#pragma once

#include "ui/table/area/play_area.h"

namespace hexapawn {

/// The play area of two people: a large board, and the rules in pictures.
class TwoPeopleArea : public PlayArea {
    Q_OBJECT

public:
    TwoPeopleArea(const Playback& playback, const Trainer& trainer, QWidget* parent);

protected:
    void place(const AreaLayout& places) override;

private:
    QWidget* m_rules;
};

} // namespace hexapawn
