#pragma once

#include "ui/views/scene_view.h"

class QPushButton;

namespace hexapawn {

/// Says what is happening, to the eye and to a screen reader, and offers what to do next.
class CaptionCard : public SceneView {
    Q_OBJECT

public:
    CaptionCard(const Playback& playback, QWidget* parent);

    [[nodiscard]] const Caption& caption() const { return m_caption; }

signals:
    void offerTaken(hexapawn::Offer offer);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followPlayback();
    void placeButton();

    QPushButton* m_button;
    Caption m_caption;
};

} // namespace hexapawn
