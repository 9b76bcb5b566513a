#pragma once

#include "core/play/experiment.h"

#include <QCoreApplication>
#include <QRectF>

class QPainter;

namespace hexapawn {

/// The parts that the pictures of the discoveries share. `unit` is the size of their small text.
class StudyCharts {
    Q_DECLARE_TR_FUNCTIONS(StudyCharts)

public:
    static double unitFor(const QRectF& room);
    /// That many places side by side or, in an upright room, one below another.
    static std::vector<QRectF> split(const QRectF& room, int count);
    /// Paints a ground and its title, and gives the room that is left.
    static QRectF paintPanel(QPainter& painter, const QRectF& place, const QString& title,
                             double unit);
    /// The share of games won, as far as `progress` has got, with a robot at the end of each line.
    static void paintRace(QPainter& painter, const QRectF& place,
                          const std::vector<const ExperimentResult*>& results, double progress,
                          double unit);
    /// A bar that fills `course` at 1, with its name above and its share after it.
    static void paintShare(QPainter& painter, const QRectF& course, const QString& name,
                           double share, const QColor& color, double unit);
    static QColor colorOf(LearnerKind learner);
    /// Of the games around that one, since a single game's share is noisy.
    static double shareWonAround(const ExperimentResult& result, int game);
};

} // namespace hexapawn
