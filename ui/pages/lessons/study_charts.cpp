#include "ui/pages/lessons/study_charts.h"

#include "ui/look/paint/axes.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/robot_painter.h"
#include "ui/look/words/names.h"
#include "ui/pages/experiments/series_names.h"

namespace hexapawn {

double StudyCharts::unitFor(const QRectF& room) {
    return room.width() > room.height() ? std::min(room.height() / 20, room.width() / 48)
                                        : std::min(room.height() / 34, room.width() / 24);
}

std::vector<QRectF> StudyCharts::split(const QRectF& room, int count) {
    const double gap = 0.6 * unitFor(room);
    const QPointF pitch = room.width() > room.height() ? QPointF((room.width() + gap) / count, 0)
                                                       : QPointF(0, (room.height() + gap) / count);
    std::vector<QRectF> places;
    places.reserve(count);
    for (int index = 0; index < count; ++index) {
        places.emplace_back(QRectF(room.topLeft() + (pitch * index),
                                   room.bottomRight() - (pitch * (count - 1 - index)))
                                .toRect());
    }
    return places;
}

QRectF StudyCharts::paintPanel(QPainter& painter, const QRectF& place, const QString& title,
                               double unit) {
    const Theme& theme = Theme::current();
    paintGround(painter, place, theme.window);
    const QRectF room = shrunk(place, 0.6 * unit);
    paintText(painter, {room.topLeft(), QSizeF(room.width(), 1.9 * unit)}, title,
              {1.4 * unit, theme.text, Qt::AlignCenter, true});
    return room.adjusted(0, 2.3 * unit, 0, 0);
}

QColor StudyCharts::colorOf(LearnerKind learner) {
    return SeriesNames::colorOf(learner == LearnerKind::Dials ? 0 : 1);
}

double StudyCharts::shareWonAround(const ExperimentResult& result, int game) {
    const int reach = std::min(game / 4, 30);
    return result.shareWon(std::max(1, game - reach),
                           std::clamp(game + reach, 1, result.experiment.games));
}

void StudyCharts::paintRace(QPainter& painter, const QRectF& place,
                            const std::vector<const ExperimentResult*>& results, double progress,
                            double unit) {
    const Theme& theme = Theme::current();
    const PainterScope scope(painter);
    const int last = results.front()->experiment.games;
    // Slowly at first, since that is when the dials learn.
    const int played = std::max(1, qRound(last * std::pow(std::clamp(progress, 0.0, 1.0), 2.5)));
    const QRectF room = paintPanel(
        painter, place, tr("Wins against random play, after %1").arg(Names::games(played)), unit);
    const GameAxis axis{room.adjusted(3 * unit, 0.8 * unit, -6.8 * unit, -1.4 * unit), last};
    paintShareAxis(painter, axis.plot, 1, 2, {0.9 * unit, theme.mutedText}, theme);
    axis.paintNumbers(painter, axis.plot.bottom() + (0.2 * unit), {0.9 * unit, theme.mutedText});
    double lowestFree = room.bottom();
    for (const ExperimentResult* result : results) {
        const LearnerKind learner = result->experiment.setup.learner;
        const auto pointAt = [&](int game) {
            return QPointF(axis.xOf(game), axis.plot.bottom() - (shareWonAround(*result, game) *
                                                                 axis.plot.height()));
        };
        QPolygonF line;
        for (int game = 1; game < played; game += 1 + (game / 40)) {
            line << pointAt(game);
        }
        line << pointAt(played);
        painter.setPen(roundPen(colorOf(learner), 0.28 * unit));
        painter.drawPolyline(line);
        // The better one makes way upwards.
        const double height = std::min(line.last().y(), lowestFree);
        lowestFree = height - (2.5 * unit);
        const QRectF head =
            squareAround({line.last().x() + (1.6 * unit), height - (0.2 * unit)}, 1.3 * unit)
                .toRect();
        paintRobotBadge(painter, head, theme, learner);
        paintText(
            painter,
            head.translated(head.width() + (0.2 * unit), 0.2 * unit).adjusted(0, 0, 1.2 * unit, 0),
            Names::percent(shareWonAround(*result, played)),
            {.size = 1.6 * unit, .color = colorOf(learner), .bold = true});
    }
}

void StudyCharts::paintShare(QPainter& painter, const QRectF& course, const QString& name,
                             double share, const QColor& color, double unit) {
    const Theme& theme = Theme::current();
    const QRectF label(course.topLeft(),
                       QSizeF(course.width(), std::min(1.5 * unit, 0.42 * course.height())));
    paintText(painter, label, name, {1.1 * unit, theme.text});
    const QRectF bar(label.bottomLeft(), QSizeF(course.width() - (4.4 * unit),
                                                std::min(1.8 * unit, 0.52 * course.height())));
    fillRounded(painter, bar, 0.25 * unit, theme.line);
    fillRounded(painter, {bar.topLeft(), QSizeF(share * bar.width(), bar.height())}, 0.25 * unit,
                color);
    paintText(painter, {bar.topRight() + QPointF(0.4 * unit, 0), QSizeF(4 * unit, bar.height())},
              Names::percent(share), {.size = 1.6 * unit, .color = theme.text, .bold = true});
}

} // namespace hexapawn
