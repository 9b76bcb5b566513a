#pragma once

#include "ui/views/scene_view.h"

class QPushButton;

namespace hexapawn {

/// Says what is happening, to the eye and to a screen reader, and offers what to do next.
class CaptionCard : public SceneView {
    Q_OBJECT

public:
    CaptionCard(const Playback& playback, QWidget* parent);

signals:
    void offerTaken(hexapawn::Offer offer);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followPlayback();
    void placeButton();
    void speak(const QString& words);

    QPushButton* m_button;
    Caption m_caption;
};

} // namespace hexapawn
