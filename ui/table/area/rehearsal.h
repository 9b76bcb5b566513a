#pragma once

#include "ui/look/views/scene_view.h"

#include <QTimer>

#include <deque>

namespace hexapawn {

/// Has a page's views draw their large pictures while nothing moves, so that no frame waits for
/// one.
class Rehearsal : public QObject {
    Q_OBJECT

public:
    Rehearsal(const Playback& playback, QWidget* page);

    /// Call when sizes, colours or the game have changed.
    void restart();

private:
    void drawNext();

    const Playback& m_playback;
    QWidget* m_page;
    QTimer m_timer;
    bool m_isPlanned = false;
    std::deque<std::pair<const SceneView*, SceneView::Sketch>> m_sketches;
};

} // namespace hexapawn
