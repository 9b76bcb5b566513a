#include "ui/table/strips/progress_view.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/paint/progress_charts.h"
#include "ui/look/paint/signs.h"
#include "ui/look/views/pill_button.h"
#include "ui/look/words/game_report.h"
#include "ui/look/words/meter.h"
#include "ui/look/words/names.h"

namespace hexapawn {

ProgressView::ProgressView(const Playback& playback, const Trainer& trainer, QWidget* parent)
    : SceneView(playback, QAccessible::Grouping, parent), m_trainer(trainer),
      m_boxes(new PillButton(this)), m_details(new PillButton(this)) {
    m_boxes->setText(tr("Boxes"));
    m_boxes->setPicture(Icon::Box);
    m_details->setText(tr("Details"));
    m_details->setPicture(Icon::Chart);
    connect(m_boxes, &QPushButton::clicked, this, &ProgressView::dismissed);
    connect(m_details, &QPushButton::clicked, this, [this] { emit lookBack(m_brain->games()); });
    connect(&playback, &Playback::sceneChanged, this, &ProgressView::follow);
}

void ProgressView::showEvent(QShowEvent* /*event*/) {
    m_brain.reset();
    follow();
}

void ProgressView::follow() {
    m_details->setEnabled(scene().mode == Mode::Play);
    if (!isVisible() || m_brain == scene().brain) {
        return;
    }
    m_brain = scene().brain;
    m_games.emplace(*m_brain, m_trainer.streak());
    m_lesson = lesson();
    setAccessibleName(sentences({headline(), m_lesson}));
    countBeads();
    update();
}

void ProgressView::countBeads() {
    if (m_job.isRunning() || m_chartedBrain == m_brain) {
        return;
    }
    m_job.add(firstBeadsOf(*m_brain), [this, brain = m_brain](std::vector<FirstBeads> beads) {
        m_chartedBrain = brain;
        m_beads = std::move(beads);
        const auto total = [](const FirstBeads& point) {
            return Names::number(std::reduce(point.counts.begin(), point.counts.end()));
        };
        setAccessibleDescription(
            tr("%1: %2 at first, and %3 now.")
                .arg(chartTitle(), total(m_beads.front()), total(m_beads.back())));
        update();
        QMetaObject::invokeMethod(this, &ProgressView::countBeads, Qt::QueuedConnection);
    });
}

QString ProgressView::headline() const {
    const ThenAndNow& games = m_games.value();
    return tr("At first I lost %1 of %2 games. Now I lose %3.")
        .arg(games.first.losses)
        .arg(games.first.games())
        .arg(games.latest.losses);
}

QString ProgressView::lesson() const {
    const auto opponent = m_games.value().opponent;
    QString against;
    if (opponent) {
        against =
            QStringList{tr("I played a player who moves at random."),
                        tr("I played a perfect player."), tr("I played a coach who sees my beads.")}
                .at(static_cast<int>(*opponent));
    }
    return sentences({against, Meter::beatsOnlyTheCareless(m_brain->machine())
                                   ? tr("I have learned to beat only careless players.")
                                   : QString()});
}

QString ProgressView::chartTitle() const {
    return m_beads.back().counts.size() > 1 ? tr("Beads in my first box")
                                            : tr("Beads in my first boxes");
}

void ProgressView::resizeEvent(QResizeEvent* /*event*/) {
    const int high = std::max(m_boxes->minimumWidth(), qRound(2.6 * em()));
    const int wide = width() > 40 * em() ? qRound(7.5 * em()) : high;
    const int margin = qRound(0.6 * em());
    m_details->setGeometry(width() - margin - wide, height() - margin - high, wide, high);
    m_boxes->setGeometry(m_details->geometry().translated(-wide - (margin / 2), 0));
}

void ProgressView::paintGames(QPainter& painter, const QRectF& room, double unit) const {
    const Theme& theme = Theme::current();
    const ThenAndNow& games = m_games.value();
    QRectF column(room.topLeft(), QSizeF(0.45 * room.width(), room.height()));
    for (const auto& [score, title] :
         {std::pair(games.first, tr("My first %1")), std::pair(games.latest, tr("My latest %1"))}) {
        const QRectF squares = fitted({1, 1}, column.adjusted(0, 1.7 * unit, 0, -4 * unit));
        paintText(painter,
                  {column.left(), squares.top() - (1.7 * unit), column.width(), 1.5 * unit},
                  title.arg(Names::games(score.games())),
                  {1.2 * unit, theme.text, Qt::AlignCenter, true});
        paintGameSquares(painter, squares, score, theme);
        const QRectF line(column.left(), squares.bottom(), column.width(), 2.8 * unit);
        paintText(painter, line, tr("%1 lost").arg(score.losses),
                  {2.5 * unit, &theme == &Theme::dark() ? flagColor : flagColor.darker(135),
                   Qt::AlignCenter, true});
        paintText(painter, {line.bottomLeft(), QSizeF(line.width(), 1.2 * unit)},
                  score.draws > 0 ? tr("%1 won, %2 drawn").arg(score.wins).arg(score.draws)
                                  : tr("%1 won").arg(score.wins),
                  {unit, theme.good, Qt::AlignCenter});
        column.moveRight(room.right());
    }
    paintChevron(painter, room.center() - QPointF(0, 1.15 * unit),
                 std::min(unit, 0.04 * room.width()), theme);
}

void ProgressView::paintEvent(QPaintEvent* /*event*/) {
    if (!m_games) {
        return;
    }
    QPainter painter(this);
    const Theme& theme = Theme::current();
    paintCard(painter, rect(), theme, theme.card);
    const double unit = std::min(height() / 25.0, width() / 34.0);
    const QRectF room(QPointF(1.2 * unit, 0.6 * unit),
                      QPointF(width() - (1.2 * unit), m_boxes->y() - (0.3 * unit)));
    paintText(painter, {room.topLeft(), QSizeF(room.width(), 3 * unit)}, headline(),
              {2.1 * unit, theme.text, Qt::AlignCenter, true});
    paintText(painter,
              QRectF(QPointF(room.left(), m_boxes->y()),
                     m_boxes->geometry().bottomLeft() - QPointF(unit, 0)),
              m_lesson, {1.1 * unit, theme.text, Qt::AlignVCenter | Qt::TextWordWrap});

    const QRectF pictures = room.adjusted(0, 3.4 * unit, 0, 0);
    const bool isStacked = pictures.height() > 0.8 * pictures.width();
    QRectF games = pictures;
    QRectF chart = shrunk(pictures, 0.3 * unit);
    if (isStacked) {
        games.setHeight(0.6 * pictures.height());
        chart.setTop(games.bottom() + unit);
    } else {
        games.setWidth(0.63 * pictures.width());
        chart.setLeft(games.right() + (2 * unit));
    }
    paintGames(painter, games, unit);
    if (m_chartedBrain && m_chartedBrain->setup() == m_brain->setup()) {
        paintText(painter, {chart.topLeft(), QSizeF(chart.width(), 1.5 * unit)}, chartTitle(),
                  {1.2 * unit, theme.text, Qt::AlignCenter, true});
        paintFirstBeads(painter, chart.adjusted(0, 1.8 * unit, 0, 0), m_beads, m_brain->boxMap(),
                        artOf(m_brain->setup()), unit);
    }
}

} // namespace hexapawn
