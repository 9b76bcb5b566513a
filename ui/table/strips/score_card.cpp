#include "ui/table/strips/score_card.h"

#include "ui/look/paint/signs.h"
#include "ui/look/words/names.h"

namespace hexapawn {

ScoreCard::ScoreCard(const Playback& playback, QWidget* parent)
    : SceneView(playback, QAccessible::StaticText, parent) {
    setCursor(Qt::PointingHandCursor);
    connect(&playback, &Playback::sceneChanged, this, &ScoreCard::followPlayback);
    connect(&playback, &Playback::frameChanged, this, [this] {
        if (scene().fallProgress() != m_paintedFall) {
            followPlayback();
        }
    });
    followPlayback();
}

void ScoreCard::setTeaches(bool teaches) {
    m_teaches = teaches;
    followPlayback();
}

const Meter& ScoreCard::meter() const {
    return scene().fallProgress() > 0 || scene().regrowth < 1 ? m_meter : m_former;
}

void ScoreCard::followPlayback() {
    bool isNew = std::exchange(m_paintedFall, scene().fallProgress()) != scene().fallProgress();
    if (m_analysis != scene().analysis) {
        m_former = scene().former == m_analysis ? m_meter : Meter(*scene().former);
        m_analysis = scene().analysis;
        m_meter = Meter(*m_analysis);
        isNew = true;
    }
    QStringList parts{meter().headline, meter().note.chopped(meter().note.isEmpty() ? 0 : 1),
                      score().join(u", "),
                      (showsPause() ? tr("Game %1, learning paused") : tr("Game %1"))
                          .arg(Names::number(std::min(Brain::maxGames, scene().gameNumber())))};
    parts.removeAll(QString());
    if (const QString words = parts.join(u". "); isNew || words != accessibleName()) {
        if (words != accessibleName()) {
            setAccessibleName(words);
        }
        update();
    }
}

QStringList ScoreCard::score() const {
    // Beside a duel's own score, one against people would mislead.
    const Score shown = scene().isDuel() ? Score() : scene().scoreAgainstPeople();
    QStringList lines;
    if (shown.games() > 0) {
        lines << tr("You %1 : %2 Machine")
                     .arg(Names::number(shown.losses), Names::number(shown.wins));
    }
    if (shown.draws > 0) {
        lines << tr("%Ln drawn", nullptr, shown.draws);
    }
    return lines;
}

bool ScoreCard::showsPause() const {
    return !m_teaches && scene().mode != Mode::Past;
}

void ScoreCard::paintFlags(QPainter& painter, const QRectF& room) const {
    const Theme& theme = Theme::current();
    const int places = meter().places;
    // As many rows as make the flags largest. A flag takes a square.
    int rows = 1;
    const auto sizeFor = [&](int tried) {
        const int across = (places + tried - 1) / tried;
        return std::min(room.height() / tried, room.width() / across);
    };
    while (sizeFor(rows + 1) > sizeFor(rows)) {
        ++rows;
    }
    const int columns = (places + rows - 1) / rows;
    const QSizeF cell(room.width() / columns, room.height() / rows);
    const double height = std::floor(std::min(0.9 * cell.height(), 1.2 * cell.width()));

    const int after = m_meter.flags;
    const int before = m_former.countsGames == m_meter.countsGames ? m_former.flags : after;
    for (int place = 0; place < places; ++place) {
        double fallen = place < std::min(before, after) ? 0 : 1;
        if (place >= std::min(before, after) && place < std::max(before, after)) {
            // Like dominoes, from the last one on.
            const double delay =
                0.5 * (std::max(before, after) - 1 - place) / std::abs(before - after);
            const double done = std::clamp((scene().fallProgress() - delay) / 0.5, 0.0, 1.0);
            fallen = before > after ? done : 1 - done;
        }
        const int row = place / columns;
        const QPointF foot = room.topLeft() + QPointF(((place % columns) + 0.1) * cell.width(),
                                                      ((row + 0.5) * cell.height()) + (height / 2));
        paintFlag(painter, foot, height, fallen, theme);
    }
}

void ScoreCard::mousePressEvent(QMouseEvent* /*event*/) {
    if (!scene().waitsForChore) {
        emit flagsClicked();
    }
}

void ScoreCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    const bool proved = meter().flags == 0 && !meter().countsGames;
    paintCard(painter, rect(), theme, proved ? theme.goldCard : theme.card);
    QRectF room = QRectF(rect()).adjusted(0.8 * em(), 0.3 * em(), -0.8 * em(), -0.4 * em());

    QRectF top(room.topLeft(), QSizeF(room.width(), std::min(1.75 * em(), 0.3 * room.height())));
    room.setTop(top.bottom());
    const QStringList aside = showsPause() ? QStringList{tr("Learning paused")} : score();
    const TextStyle asideStyle{0.95 * em(), showsPause() ? theme.bad : theme.mutedText,
                               Qt::AlignRight | Qt::AlignVCenter, showsPause()};
    const QRectF corner = top.adjusted(0.64 * top.width(), 0, 0, 0);
    if (!aside.isEmpty()) {
        top.setRight(paintText(painter, corner, aside[0], asideStyle).left() - (0.6 * em()));
    }
    paintText(painter, top, meter().headline,
              {.size = 1.2 * em(), .color = proved ? theme.gold : theme.text, .bold = true});
    if (!meter().note.isEmpty()) {
        const double height = (meter().countsGames ? 0.5 : 0.26) * room.height();
        paintText(painter, room.adjusted(0, room.height() - height, 0, 0), meter().note,
                  {0.88 * em(), theme.mutedText, Qt::AlignBottom | Qt::TextWordWrap});
        room.setBottom(room.bottom() - height);
    }
    if (aside.size() > 1) {
        const QRectF below = corner.translated(0, 0.8 * corner.height());
        room.setRight(paintText(painter, below, aside[1], asideStyle).left() - (0.3 * em()));
    }
    paintFlags(painter, room);
}

} // namespace hexapawn
