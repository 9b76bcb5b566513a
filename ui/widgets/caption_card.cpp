#include "ui/widgets/caption_card.h"

#include "ui/games/presentation.h"
#include "ui/paint/bead_painter.h"
#include "ui/paint/icons.h"
#include "ui/text/feedback.h"

#include <QPushButton>

namespace hexapawn {

CaptionCard::CaptionCard(const Playback& playback, QWidget* parent)
    : SceneView(playback, QAccessible::Notification, parent), m_button(new QPushButton(this)) {
    m_button->setDefault(true);
    m_button->setFocusPolicy(Qt::TabFocus);
    connect(m_button, &QPushButton::clicked, this, [this] { emit offerTaken(m_caption.offer); });
    connect(&playback, &Playback::changed, this, &CaptionCard::followPlayback);
    followPlayback();
}

void CaptionCard::followPlayback() {
    m_caption = Feedback::captionOf(playback(), wordsOf(scene().setup()));
    const QStringList offers{{}, tr("Play again"), tr("Hint"), tr("Do it for me")};
    m_button->setText(offers.at(static_cast<int>(m_caption.offer)));
    if (m_caption.offer == Offer::Nothing && m_button->hasFocus()) {
        focusPreviousChild(); // Back to the board, where the game goes on.
    }
    m_button->setVisible(m_caption.offer != Offer::Nothing);
    placeButton();
    speak(m_caption.title + (m_caption.title.back().isPunct() ? " " : ". ") + m_caption.text);
    update();
}

void CaptionCard::speak(const QString& words) {
    if (words == accessibleName()) {
        return;
    }
    setAccessibleName(words);
    if (!QAccessible::isActive()) {
        return;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(this, words);
#else
    // Screen readers read out a notification whenever it appears.
    QAccessibleEvent event(this, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
}

void CaptionCard::placeButton() {
    m_button->resize(m_button->sizeHint().width(), qRound(2.15 * em()));
    m_button->move(width() - m_button->width() - qRound(0.4 * em()), qRound(0.35 * em()));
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
        artOf(scene().setup()).paintPiece(painter, picture, *side, theme);
    } else if (const auto* marker = std::get_if<Marker>(&m_caption.picture)) {
        paintBead(painter, *marker, picture.center(), 0.4 * size);
    } else {
        paintIcon(painter, picture, std::get<Icon>(m_caption.picture),
                  m_caption.celebrates() ? theme.gold : theme.accent);
    }

    const QRectF words(QPointF(picture.right() + (0.65 * em()), 2.5 * em()),
                       QPointF(width() - (0.6 * em()), height() - (0.35 * em())));
    const double titleEnd =
        m_button->isVisibleTo(this) ? m_button->x() - (0.3 * em()) : words.right();
    paintText(painter, {QPointF(words.left(), 0.45 * em()), QPointF(titleEnd, words.top())},
              m_caption.title, {.size = 1.2 * em(), .color = theme.text, .bold = true});
    paintText(painter, words, m_caption.text, {em(), theme.text, Qt::AlignTop | Qt::TextWordWrap});
}

} // namespace hexapawn
