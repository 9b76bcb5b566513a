#include "ui/table/board/offer_buttons.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/panel_layout.h"
#include "ui/look/paint/style.h"
#include "ui/look/views/pill_button.h"
#include "ui/look/words/names.h"
#include "ui/table/board/caption_card.h"

#include <map>
#include <numeric>

namespace hexapawn {

OfferButtons::OfferButtons(const Playback& playback, const CaptionCard& caption, QWidget* parent)
    : QWidget(parent), m_scene(playback.scene()), m_caption(caption), m_offer(new PillButton(this)),
      m_otherOffer(new PillButton(this)) {
    m_offer->setDefault(true);
    connect(m_offer, &QPushButton::clicked, this,
            [this] { emit taken(m_caption.caption().offer); });
    connect(m_otherOffer, &QPushButton::clicked, this,
            [this] { emit taken(m_caption.caption().otherOffer); });
    for (int index = 0; index < maxMoves; ++index) {
        const auto marker = static_cast<Marker>(index);
        m_beads << new PillButton(this);
        m_beads.last()->setBead(marker);
        m_beads.last()->setAccessibleName(Names::of(marker));
        connect(m_beads.last(), &QPushButton::clicked, this,
                [this, marker] { emit beadChosen(m_scene.node().box, marker); });
    }
    connect(&caption, &CaptionCard::changed, this, &OfferButtons::follow);
    follow();
}

void OfferButtons::addStandby(QAction* action) {
    m_standby << new PillButton(action, this);
    setTabOrder(m_standby.value(m_standby.size() - 2, m_beads.last()), m_standby.last());
    follow();
}

void OfferButtons::present(PillButton& button, Offer offer) {
    const std::map<Offer, std::pair<QString, Icon>> looks{
        {Offer::PlayAgain, {tr("Play again"), Icon::NewGame}},
        {Offer::Chore, {tr("Do it for me"), Icon::Next}},
        {Offer::Next, {tr("Next"), Icon::Play}},
        {Offer::Challenges, {tr("What next?"), Icon::Medal}},
        {Offer::Present, {tr("Back to now"), Icon::Now}},
        {Offer::Guide, {tr("Show me how"), Icon::Hand}},
        {Offer::Secret, {tr("Show me"), Icon::Hint}},
        {Offer::Hunt, {tr("Hunt a flag"), Icon::Flag}},
        {Offer::NextFlag, {tr("Next flag"), Icon::Flag}},
        {Offer::ShakeAgain, {tr("Shake again"), Icon::Shake}},
        {Offer::PlayOn, {tr("Play on"), Icon::Next}},
        {Offer::StopHunt, {tr("Stop hunting"), Icon::Close}},
        {Offer::SkipGuide, {tr("Skip the guide"), Icon::Close}}};
    if (const auto look = looks.find(offer);
        look != looks.end() && look->second.first != button.text()) {
        button.setText(look->second.first);
        button.setPicture(look->second.second);
        button.setPointedAt(offer == Offer::ShakeAgain || offer == Offer::Hunt);
    }
}

QList<PillButton*> OfferButtons::lineUp() const {
    const Caption& caption = m_caption.caption();
    if (m_scene.waitsForBead()) {
        return QList{m_offer} + m_beads.first(m_scene.node().branches);
    }
    QList<PillButton*> buttons = m_standby;
    buttons.resize(std::max<qsizetype>(2, buttons.size()));
    if (caption.offer != Offer::Nothing) {
        buttons[1] = std::exchange(buttons[0], m_offer);
    }
    buttons[1] = caption.otherOffer != Offer::Nothing ? m_otherOffer : buttons[1];
    return buttons;
}

void OfferButtons::follow() {
    present(*m_offer, m_caption.caption().offer);
    present(*m_otherOffer, m_caption.caption().otherOffer);
    const QList<PillButton*> shown = lineUp();
    for (PillButton* button : QList{m_offer, m_otherOffer} + m_beads + m_standby) {
        if (!shown.contains(button) && button->hasFocus()) {
            emit focusGivenUp();
        }
        button->setVisible(shown.contains(button));
    }
    if (m_scene.waitsForBead()) {
        placeBeads(shown);
    } else {
        place(shown);
    }
}

void OfferButtons::place(const QList<PillButton*>& buttons) {
    const int gap = qRound(0.4 * emOf(font()));
    const bool isColumn = height() >= buttons.size() * leastTargetWidth;
    const std::array shares{1.45, 1.1, 0.9};
    const double whole = std::reduce(shares.begin(), shares.begin() + buttons.size());
    double start = 0;
    for (int index = 0; index < buttons.size(); ++index) {
        const double length = ((isColumn ? height() : width()) + gap) * shares.at(index) / whole;
        if (buttons[index] != nullptr) {
            buttons[index]->setGeometry(
                isColumn ? QRect(0, qRound(start), width(), qRound(length) - gap)
                         : QRect(qRound(start), 0, qRound(length) - gap, height()));
        }
        start += length;
    }
}

void OfferButtons::placeBeads(const QList<PillButton*>& buttons) {
    const auto count = static_cast<int>(buttons.size());
    const int rows = std::clamp(piecesFor(count, std::max(1, width() / leastTargetWidth)), 1,
                                std::max(1, height() / leastTargetWidth));
    const int columns = piecesFor(count, rows);
    const QSize cell(std::min(width() / columns, height() / rows),
                     std::min(height() / rows, std::max(leastTargetWidth, width() / columns)));
    // The offer takes what the beads leave of the first row.
    const int spare = width() - (columns * cell.width());
    for (int index = 0; index < count; ++index) {
        buttons[index]->setGeometry(
            QRect({spare + ((index % columns) * cell.width()), index / columns * cell.height()},
                  cell)
                .adjusted(index == 0 ? -spare : 0, 0, 0, 0));
    }
}

void OfferButtons::resizeEvent(QResizeEvent* /*event*/) {
    follow();
}

} // namespace hexapawn
