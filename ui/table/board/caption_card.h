#pragma once

#include "ui/look/paint/game_art.h"
#include "ui/look/views/scene_view.h"

class QPushButton;

namespace hexapawn {

/// Says what is happening, to the eye and to a screen reader, and offers what to do next.
class CaptionCard : public PartsWidget {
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
    void follow(const Playback& playback);
    void placeButton();

    QPushButton* m_button;
    Caption m_caption;
    const GameArt* m_art = nullptr;
};

} // namespace hexapawn
