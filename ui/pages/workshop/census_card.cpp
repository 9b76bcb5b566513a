#include "ui/pages/workshop/census_card.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/heap_painter.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/words/names.h"

namespace hexapawn {

CensusCard::CensusCard(const Workshop& workshop, const Playback& own, QWidget* parent)
    : PartsWidget(QAccessible::Notification, parent), m_workshop(workshop), m_own(own) {
    m_growth.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_growth, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&workshop, &Workshop::answered, this, &CensusCard::follow);
}

QList<CensusCard::Finding> CensusCard::findingsOf(const Census& census) const {
    const GameWords& words = wordsOf({m_workshop.draft().family->usual()});
    if (census.stuck) {
        return {{tr("%1 is stuck from the start.").arg(words.sideName(*census.stuck))}};
    }
    if (!census.letsBothSidesMove()) {
        return {
            {tr("It is over at once: %1 never gets a move.").arg(words.sideName(Side::Second))}};
    }
    Finding winners{tr("Both sides can win."), true};
    if (!census.canWin(Side::First) && !census.canWin(Side::Second)) {
        winners = {tr("Nobody can ever win.")};
    } else if (!census.canWin(Side::First) || !census.canWin(Side::Second)) {
        winners = {
            tr("%1 can never win.")
                .arg(words.sideName(census.canWin(Side::First) ? Side::Second : Side::First))};
    }
    Finding length{
        census.shortestGame == census.longestGame
            ? tr("A game lasts %1 turns.").arg(census.longestGame)
            : tr("A game lasts %1 to %2 turns.").arg(census.shortestGame).arg(census.longestGame),
        true};
    if (census.shortestGame == 1) {
        length = {tr("It can be over at once, in one move.")};
    }
    return {winners, length, {tr("Nobody is stuck at the start."), true}};
}

void CensusCard::follow() {
    const Workshop::Answer& answer = m_workshop.answer();
    int boxes = 0;
    m_fillsARoom = false;
    if (const auto* census = std::get_if<Census>(&answer)) {
        boxes = census->letsBothSidesMove() ? census->boxes : 0;
        m_title = QStringList{tr("Not a game yet"), tr("1 matchbox")}.value(
            boxes, tr("%1 matchboxes").arg(Names::number(boxes)));
        m_findings = findingsOf(*census);
    } else if (const auto* limit = std::get_if<TooLarge>(&answer)) {
        m_title = limit->fillsARoom ? tr("Too many matchboxes!") : tr("Too large for matchboxes!");
        m_fillsARoom = limit->fillsARoom;
        m_findings = {{limit->message()}};
    } else if (const auto* fault = std::get_if<Refusal>(&answer)) {
        m_title = tr("Not a game yet");
        m_findings = {{fault->message()}};
    }

    const int shown = m_growth.currentValue().toInt();
    m_growth.stop();
    m_growth.setStartValue(shown);
    m_growth.setEndValue(boxes);
    m_growth.setDuration(m_own.hasLessMotion() || m_own.speed() == Speed::Instant ? 0 : 500);
    m_growth.start();

    QStringList lines{m_title};
    std::ranges::transform(m_findings, std::back_inserter(lines), &Finding::words);
    speak(lines.join(u'\n'));
    update();
}

void CensusCard::paintFindings(QPainter& painter, const QRectF& room) const {
    const Theme& theme = Theme::current();
    QRectF line(room.topLeft(),
                QSizeF(room.width(), room.height() / static_cast<double>(m_findings.size())));
    const double radius = std::min(0.75 * em(), room.height() / 7);
    for (const auto& [words, isGood] : m_findings) {
        const QRectF sign = squareAround({line.left() + radius, line.center().y()}, radius);
        fillRounded(painter, sign, radius, isGood ? theme.good : theme.bad);
        if (isGood) {
            paintIcon(painter, shrunk(sign, 0.3 * radius), Icon::Check, theme.card);
        } else {
            paintText(painter, sign, QStringLiteral("!"),
                      {1.5 * radius, theme.card, Qt::AlignCenter, true});
        }
        paintText(painter, line.adjusted(2.7 * radius, 0, 0, 0), words,
                  {1.15 * em(), theme.text, Qt::AlignVCenter | Qt::TextWordWrap});
        line.translate(0, line.height());
    }
}

void CensusCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    paintCard(painter, rect(), theme, theme.card);
    QRectF heap = shrunk(rect(), 0.8 * em());
    QRectF words = heap;
    if (heap.width() > 1.7 * heap.height()) {
        heap.setWidth(0.42 * heap.width());
        words.setLeft(heap.right() + em());
    } else {
        heap.setHeight((std::holds_alternative<TooLarge>(m_workshop.answer()) ? 0.36 : 0.54) *
                       heap.height());
        words.setTop(heap.bottom() + (0.4 * em()));
    }
    painter.fillRect(QRectF(heap.bottomLeft(), QSizeF(heap.width(), 3)), theme.frame);
    if (m_fillsARoom) {
        paintRoomFullOfBoxes(painter, heap, theme);
    } else {
        paintHeapOfBoxes(painter, heap, m_growth.currentValue().toInt(), theme);
    }
    const double titleHeight = std::min(2.8 * em(), 0.32 * words.height());
    paintText(painter, {words.topLeft(), QSizeF(words.width(), titleHeight)}, m_title,
              {2.1 * em(), theme.text, Qt::AlignCenter, true});
    paintFindings(painter, words.adjusted(0, titleHeight, 0, 0));
}

} // namespace hexapawn
