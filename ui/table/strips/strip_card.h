#pragma once

#include "ui/look/views/scene_view.h"

class QPushButton;

namespace hexapawn {

/// A card that takes the learning curve's place for a while, with a button that sends it away.
class StripCard : public SceneView {
    Q_OBJECT

public:
    /// The button shows only a cross, unless it is given a text.
    StripCard(const Playback& playback, QWidget* parent);

signals:
    void dismissed();

protected:
    void setButtonText(const QString& text);
    /// What the button leaves free.
    [[nodiscard]] QRectF room() const;
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeButton();

    QPushButton* m_button;
};

} // namespace hexapawn
