#pragma once

#include "ui/look/views/parts_widget.h"
#include "ui/model/playback/playback.h"

#include <functional>

namespace hexapawn {

/// Shows the playback, which it can only read, and reports input through signals.
/// While something moves, a click or Enter anywhere asks to skip ahead and does nothing else.
class SceneView : public PartsWidget {
    Q_OBJECT

public:
    SceneView(const Playback& playback, QAccessible::Role role, QWidget* parent)
        : PartsWidget(role, parent), m_playback(playback) {}

    void press(PartId id) final;

    /// Paints something that the view will soon need, so that its pictures and letters get cached.
    using Sketch = std::function<void(QPainter&)>;
    /// Each takes less time than a frame.
    [[nodiscard]] virtual std::vector<Sketch> sketches() const { return {}; }

signals:
    void skipRequested();

protected:
    [[nodiscard]] const Playback& playback() const { return m_playback; }
    [[nodiscard]] const Scene& scene() const { return m_playback.scene(); }
    /// True if something was moving.
    bool skipAhead();
    /// Whether a click there, having skipped ahead, still counts as a click.
    [[nodiscard]] virtual bool countsAfterSkipping(QPointF /*point*/) const { return false; }

    bool event(QEvent* event) override;

private:
    const Playback& m_playback;
};

} // namespace hexapawn
