#include "ui/table/board/caption_card.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/signs.h"
#include "ui/look/words/remark_captions.h"

#include <QPushButton>

namespace hexapawn {

CaptionCard::CaptionCard(const Playback& playback, QWidget* parent)
    : PartsWidget(QAccessible::Notification, parent), m_button(new QPushButton(this)) {
    m_button->setDefault(true);
    m_button->setFocusPolicy(Qt::TabFocus);
    connect(m_button, &QPushButton::clicked, this, [this] { emit offerTaken(m_caption.offer); });
    connect(&playback, &Playback::changed, this, [this, &playback] { follow(playback); });
    follow(playback);
}

void CaptionCard::follow(const Playback& playback) {
    const Setup setup{playback.scene().variant};
    m_caption = RemarkCaptions::captionOf(playback, wordsOf(setup));
    m_art = &artOf(setup);
    const QStringList offers{{},           tr("Play again"), tr("Hint"),        tr("Do it for me"),
                             tr("Next"),   tr("What next?"), tr("Back to now"), tr("Show me how"),
                             tr("Show me")};
    m_button->setText(offers.at(static_cast<int>(m_caption.offer)));
    if (m_caption.offer == Offer::Nothing && m_button->hasFocus()) {
        focusPreviousChild(); // Back to the board, where the game goes on.
    }
    m_button->setVisible(m_caption.offer != Offer::Nothing);
    placeButton();
    speak(sentences({m_caption.title + (m_caption.title.back().isPunct() ? "" : "."),
                     m_caption.text, m_caption.spoken}));
    update();
}

void CaptionCard::placeButton() {
    m_button->resize(m_button->sizeHint().width(), qRound(2.15 * em()));
    m_button->move(width() - m_button->width() - qRound(0.4 * em()),
                   height() - m_button->height() - qRound(0.35 * em()));
}

void CaptionCard::resizeEvent(QResizeEvent* /*event*/) {
    placeButton();
}

void CaptionCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    paintCard(painter, rect(), theme, m_caption.celebrates() ? theme.goldCard : theme.card);

    const double size = std::min(2.9 * em(), 0.11 * width());
    const QRectF picture = squareAround({(0.55 * em()) + (size / 2), height() / 2.0}, size / 2);
    if (const auto* side = std::get_if<Side>(&m_caption.picture)) {
        fillRounded(painter, picture, 0.2 * size, theme.lightSquare);
        m_art->paintPiece(painter, picture, *side, theme);
    } else if (const auto* marker = std::get_if<Marker>(&m_caption.picture)) {
        paintBead(painter, *marker, picture.center(), 0.4 * size);
    } else if (const auto* lost = std::get_if<LostMarker>(&m_caption.picture)) {
        paintBead(painter, lost->marker, picture.center(), 0.4 * size);
        paintCross(painter, picture.center() + (QPointF(0.22, 0.22) * size), 0.2 * size);
    } else if (std::get<Icon>(m_caption.picture) == Icon::Flag) {
        paintFlag(painter, picture, theme);
    } else {
        paintIcon(painter, picture, std::get<Icon>(m_caption.picture),
                  m_caption.celebrates() ? theme.gold : theme.accent);
    }

    // The title and the text below it stand in the middle of what the button leaves free.
    QRectF room(QPointF(picture.right() + (0.7 * em()), 0.3 * em()),
                QPointF(width() - (0.6 * em()), height() - (0.3 * em())));
    if (m_button->isVisibleTo(this)) {
        room.setBottom(m_button->y());
    }
    constexpr int flags = Qt::AlignTop | Qt::TextWordWrap;
    TextStyle title{1.42 * em(), theme.text, flags, true};
    TextStyle text{1.14 * em(), theme.text, flags};
    const auto heightOf = [&](const QString& words, const TextStyle& style) {
        return words.isEmpty() ? 0 : textHeight(font(), room.width(), words, style);
    };
    while (heightOf(m_caption.title, title) + heightOf(m_caption.text, text) > room.height() &&
           text.size > 0.5 * em()) {
        title.size *= 0.94;
        text.size *= 0.97;
    }
    const double titleHeight = heightOf(m_caption.title, title);
    room.setTop(room.center().y() - ((titleHeight + heightOf(m_caption.text, text)) / 2));
    paintText(painter, room, m_caption.title, title);
    paintText(painter, room.adjusted(0, titleHeight, 0, 0), m_caption.text, text);
}

} // namespace hexapawn
