#pragma once

#include "ui/model/playback/playback.h"

#include <QWidget>

class QAction;

namespace hexapawn {

class CaptionCard;
class PillButton;

/// The few large buttons at the board: what the caption offers, and otherwise those that stand by.
/// They lie in a row or a column, whichever suits the widget's shape.
class OfferButtons : public QWidget {
    Q_OBJECT

public:
    OfferButtons(const Playback& playback, const CaptionCard& caption, QWidget* parent);

    /// The first takes the place of the green button, and so must do no harm to someone who presses
    /// on. The second gives way to offers.
    void addStandby(QAction* action);

signals:
    void taken(hexapawn::Offer offer);
    /// The button that has the focus is about to go.
    void focusGivenUp();
    /// As the one that came out of a real box.
    void beadChosen(hexapawn::BoxId box, std::optional<hexapawn::Marker> marker);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();
    void present(PillButton& button, Offer offer);
    /// Those to show, in order. A gap is null.
    [[nodiscard]] QList<PillButton*> lineUp() const;
    void placeBeads(const QList<PillButton*>& buttons);
    void place(const QList<PillButton*>& buttons);

    const Scene& m_scene;
    const CaptionCard& m_caption;
    PillButton* m_offer;
    PillButton* m_otherOffer;
    QList<PillButton*> m_beads;
    QList<PillButton*> m_standby;
};

} // namespace hexapawn
