#include "ui/games/presentation.h"
#include "ui/look/paint/bunting_painter.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/film_strip.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/words/meter.h"
#include "ui/look/words/names.h"
#include "ui/pages/lessons/discoveries.h"
#include "ui/pages/lessons/study_charts.h"

namespace hexapawn {
namespace {

/// Of the time; the rest is for what follows the race.
constexpr double shareOfTheRace = 0.65;

double afterTheRace(double progress) {
    return std::clamp((progress - shareOfTheRace) / (1 - shareOfTheRace), 0.0, 1.0);
}

/// Cuts a picture's place off `room`: its left if that is flat, and else its top.
QRectF takePicture(QRectF& room, double unit) {
    QRectF picture = room;
    if (room.width() > 1.5 * room.height()) {
        picture.setWidth(std::min(room.height(), 0.38 * room.width()));
        room.setLeft(picture.right() + unit);
    } else {
        picture.setHeight(0.5 * room.height());
        room.setTop(picture.bottom() + (0.4 * unit));
    }
    return picture;
}

/// The first or second of two rows in the middle of `room`.
QRectF rowIn(const QRectF& room, int row, double unit) {
    const double height = std::min(room.height() / 2, 4.2 * unit);
    return {room.left(), room.center().y() + ((row - 1) * height), room.width(), height};
}

} // namespace

bool Generalising::isRight(int guess) const {
    return m_study.learners.at(guess).right >= m_study.learners.at(1 - guess).right;
}

QString Generalising::sentence() const {
    return tr("In new positions the dials find a winning move %1 times in 100, and the boxes only "
              "%2.")
        .arg(Meter::ofAHundred(m_study.learners.back().right))
        .arg(Meter::ofAHundred(m_study.learners.front().right));
}

QString Generalising::key() const {
    return tr("A box that was never opened can only guess. Each pair of machines met about %1 "
              "positions that were new to both.")
        .arg(Names::number(qRound(m_study.newPositions / 100.0) * qint64{100}));
}

void Generalising::paint(QPainter& painter, const QRectF& room, double progress) const {
    const double unit = StudyCharts::unitFor(room);
    const std::vector<QRectF> places = StudyCharts::split(room, 2);
    StudyCharts::paintRace(painter, places[0],
                           {&m_study.learners.front().race, &m_study.learners.back().race},
                           progress / shareOfTheRace, unit);
    QRectF exam = StudyCharts::paintPanel(painter, places[1],
                                          tr("Winning moves found in new positions"), unit);
    const double done = afterTheRace(progress);
    if (done == 0) {
        paintText(painter, exam, QStringLiteral("?"),
                  {6 * unit, Theme::current().mutedText, Qt::AlignCenter, true});
        return;
    }
    const auto example =
        static_cast<std::size_t>(done * static_cast<double>(m_study.examples.size() - 1));
    paintFramedDiagram(painter, takePicture(exam, unit), artOf(largeBoardFor(LearnerKind::Dials)),
                       {m_study.examples.at(example)}, Theme::current());
    for (const LearnerKind learner : {LearnerKind::Dials, LearnerKind::Boxes}) {
        StudyCharts::paintShare(painter, rowIn(exam, learner == LearnerKind::Dials ? 0 : 1, unit),
                                Names::of(learner),
                                eased(done) * m_study.learners.at(static_cast<int>(learner)).right,
                                StudyCharts::colorOf(learner), unit);
    }
}

bool OneOpening::isRight(int guess) const {
    return guess == qRound(2 * m_study.onOtherOpenings());
}

QString OneOpening::sentence() const {
    return tr("The dials lose %1 of games that start as practised, and %2 of those that start at "
              "the side.")
        .arg(Names::percent(m_study.taughtOne.back()[OpeningStudy::taughtOpening]),
             Names::percent(m_study.onOtherOpenings()));
}

QString OneOpening::key() const {
    return tr("Dials that practised all openings lose only %1. These are means of %2 machines, "
              "against random play.")
        .arg(Names::percent(m_study.onAnyOpening(m_study.taughtAll)),
             Names::number(OpeningStudy::machines));
}

void OneOpening::paint(QPainter& painter, const QRectF& room, double progress) const {
    const Theme& theme = Theme::current();
    const double unit = StudyCharts::unitFor(room);
    const int played = qRound(OpeningStudy::games * progress * progress);
    const QRectF title(room.topLeft(), QSizeF(room.width(), 1.9 * unit));
    paintText(painter, title, tr("Games lost, after %1 of practice").arg(Names::games(played)),
              {1.3 * unit, theme.text, Qt::AlignCenter});
    const std::vector<QRectF> places =
        StudyCharts::split(room.adjusted(0, title.height(), 0, 0), m_study.openings);
    for (int opening = 0; opening < m_study.openings; ++opening) {
        QRectF bars = StudyCharts::paintPanel(painter, places[opening],
                                              opening == OpeningStudy::taughtOpening
                                                  ? tr("Start in the middle")
                                                  : tr("Start at the side"),
                                              unit);
        paintFramedDiagram(painter, takePicture(bars, unit), artOf({}),
                           {.move = Setup().variant->graph().moves(PositionId::Start)[opening]},
                           theme);
        StudyCharts::paintShare(painter, rowIn(bars, 0, unit), tr("Practised only the middle"),
                                m_study.taughtOne.at(played).at(opening), flagColor, unit);
        StudyCharts::paintShare(painter, rowIn(bars, 1, unit), tr("Practised all openings"),
                                m_study.taughtAll.at(played).at(opening), theme.ghost, unit);
    }
}

bool NotPerfect::isRight(int guess) const {
    const double expert = m_study.odds.againstBest.loss;
    return guess == (expert > 0 ? 1 : 0) + (expert >= 0.5 ? 1 : 0);
}

QString NotPerfect::sentence() const {
    return tr("Dials win %1 of games against random play, yet you can beat these in %Ln way(s).",
              nullptr, static_cast<int>(m_study.ways))
        .arg(Names::percent(StudyCharts::shareWonAround(m_study.race, HoleStudy::games)));
}

QString NotPerfect::key() const {
    return tr("An expert wins %1 of 100. Of %2 such machines, %3 became unbeatable.")
        .arg(Meter::ofAHundred(m_study.odds.againstBest.loss))
        .arg(Names::number(m_study.race.experiment.machines),
             Names::number(m_study.race.unbeatableMachines()));
}

void NotPerfect::paint(QPainter& painter, const QRectF& room, double progress) const {
    const double unit = StudyCharts::unitFor(room);
    const std::vector<QRectF> places = StudyCharts::split(room, 2);
    StudyCharts::paintRace(painter, places[0], {&m_study.race}, progress / shareOfTheRace, unit);
    const auto ways = static_cast<int>(m_study.ways);
    const int found = qRound(afterTheRace(progress) * ways);
    const QRectF flags = StudyCharts::paintPanel(
        painter, places[1],
        found > 0 ? tr("%Ln way(s) to beat one such machine", nullptr, found)
                  : tr("Is a way to win left?"),
        unit);
    const BuntingShape bunting(flags, ways);
    bunting.paintStrings(painter, Theme::current());
    for (int place = 0; place < found; ++place) {
        paintPennant(painter, bunting.pennant(place), place);
    }
}

} // namespace hexapawn
