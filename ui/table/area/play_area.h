#pragma once

#include "ui/table/area/page.h"
#include "ui/table/area/training_bar.h"
#include "ui/table/board/board_view.h"
#include "ui/table/board/caption_card.h"
#include "ui/table/board/offer_buttons.h"

namespace hexapawn {

/// The board, its caption and the bars, whoever sits in the two seats. Each subclass adds what
/// stands around the board for one kind of seating. Whoever makes it connects the views' signals.
class PlayArea : public Page {
    Q_OBJECT

public:
    PlayArea(const Playback& playback, const Trainer& trainer, Audience audience, QWidget* parent);

    TrainingBar* const trainingBar;
    BoardView* const board;
    CaptionCard* const caption;
    OfferButtons* const offers;

signals:
    /// For a click beside all views.
    void skipRequested();

protected:
    [[nodiscard]] const Playback& playback() const { return m_playback; }
    [[nodiscard]] const Scene& scene() const { return m_playback.scene(); }
    /// Visitors keep their buttons, whatever goes on.
    [[nodiscard]] Mode modeOfBars() const {
        return audience() == Audience::Visitors ? Mode::Play : scene().mode;
    }

    [[nodiscard]] QFont fontOfSize(double pixels) const override;
    void focusStart() override { board->setFocus(); }
    [[nodiscard]] bool showsPast() const override { return m_mode == Mode::Past; }
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followMode();

    const Playback& m_playback;
    std::optional<Mode> m_mode;
};

} // namespace hexapawn
