#pragma once

#include "ui/model/playback/scene.h"

#include <QCoreApplication>

namespace hexapawn {

/// What there is to tell about one arrow's beads in a scene.
class BeadStory {
    Q_DECLARE_TR_FUNCTIONS(BeadStory)

public:
    BeadStory(const Scene& scene, Bead bead, const BeadRecord& record);

    /// `50%`
    QString percent;
    /// `50% chance`, with the count where it can vary; or that it is gone.
    QString chance;
    /// How often it was drawn, and what games did to it.
    QString past;
    /// What perfect play makes of its move, and those moves from its box on.
    QString verdict;
    Line forced;

    /// The game that last cost it a bead, or 0.
    int lostIn = 0;
    /// If it was blamed for a later move: why, and that game from its box on.
    QString whyBlamed;
    NodeId blamedAt{};
    Line blamedFor;
};

} // namespace hexapawn
