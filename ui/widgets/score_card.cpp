#include "ui/widgets/score_card.h"

#include "ui/paint/drawing.h"
#include "ui/text/names.h"
#include "ui/text/narrator.h"

namespace hexapawn {

ScoreCard::ScoreCard(const Playback& playback, QWidget* parent)
    : SceneView(playback, QAccessible::StaticText, parent) {
    connect(&playback, &Playback::sceneChanged, this, &ScoreCard::followPlayback);
    followPlayback();
}

void ScoreCard::setTeaches(bool teaches) {
    m_teaches = teaches;
    followPlayback();
}

void ScoreCard::followPlayback() {
    const SharedBrain& brain = scene().brain;
    if (std::exchange(m_brain, brain) != brain) {
        m_odds = oddsOf(brain->machine());
        m_outlook = outlookOf(brain->machine());
        update();
    }
    const QString words =
        QStringList{score(), gameNumber(), verdict(), detail()}.join(QStringLiteral(". "));
    if (words != accessibleName()) {
        setAccessibleName(words);
        update();
    }
}

QString ScoreCard::score() const {
    const Score shown = scene().score();
    return tr("You %1 : %2 Machine").arg(Names::number(shown.losses), Names::number(shown.wins));
}

bool ScoreCard::showsPause() const {
    return !m_teaches && scene().mode != Mode::Past;
}

QString ScoreCard::gameNumber() const {
    return (showsPause() ? tr("Game %1, learning paused") : tr("Game %1"))
        .arg(Names::number(std::min(Brain::maxGames, scene().gameNumber())));
}

QString ScoreCard::verdict() const {
    if (m_outlook == Outlook::Learning) {
        return tr("You can still beat it");
    }
    return m_outlook == Outlook::Unbeatable ? tr("Proved unbeatable")
                                            : tr("It can never become unbeatable");
}

QString ScoreCard::detail() const {
    if (m_outlook == Outlook::Unbeatable) {
        return tr("Whatever you play and whatever it draws, it wins.");
    }
    const QString chance = Names::percent(m_odds.againstBest.win);
    if (m_outlook == Outlook::Learning) {
        return tr("Against your best play it wins %1, and you win %2.")
            .arg(chance, Names::percent(m_odds.againstBest.loss));
    }
    return Narrator::whyNeverUnbeatable(m_outlook) + u' ' +
           tr("It wins %1 against best play.").arg(chance);
}

void ScoreCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    const bool proved = m_outlook == Outlook::Unbeatable;
    paintCard(painter, rect(), theme, proved ? theme.goldCard : theme.card);
    const QRectF room = QRectF(rect()).adjusted(0.9 * em(), 0.4 * em(), -0.9 * em(), -0.4 * em());
    const auto row = [&](double from, double to) {
        return QRectF(room.left(), room.top() + (from * room.height()), room.width(),
                      (to - from) * room.height());
    };

    const bool paused = showsPause();
    QRectF top = row(0, 0.33);
    const QRectF taken = paintText(
        painter, top.adjusted(0.52 * top.width(), 0, 0, 0), gameNumber(),
        {em(), paused ? theme.bad : theme.mutedText, Qt::AlignRight | Qt::AlignVCenter, paused});
    top.setRight(taken.left() - (0.6 * em()));
    paintText(painter, top, score(), {.size = 1.3 * em(), .color = theme.text, .bold = true});

    paintText(painter, row(0.37, 0.6), verdict(),
              {.size = em(), .color = proved ? theme.gold : theme.text, .bold = true});
    QRectF bar = row(0.63, 0.74);
    fillRounded(painter, bar, bar.height() / 2, theme.line);
    bar.setWidth(bar.width() * (1 - m_odds.againstBest.loss));
    fillRounded(painter, bar, bar.height() / 2, proved ? QColor(0xE3A912) : theme.accent);
    paintText(painter, row(0.78, 1), detail(), {0.88 * em(), theme.mutedText});
}

} // namespace hexapawn
