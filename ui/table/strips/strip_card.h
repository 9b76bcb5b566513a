#pragma once

#include "ui/look/views/scene_view.h"

class QPushButton;

namespace hexapawn {

/// A card that takes the learning curve's place for a while, with a button that sends it away.
class StripCard : public SceneView {
    Q_OBJECT

public:
    StripCard(const Playback& playback, QWidget* parent);

signals:
    void dismissed();

protected:
    /// What the button leaves free.
    [[nodiscard]] QRectF room() const;
    void resizeEvent(QResizeEvent* event) override;

private:
    QPushButton* m_button;
};

} // namespace hexapawn
