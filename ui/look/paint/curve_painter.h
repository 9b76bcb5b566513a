#pragma once

#include "core/analysis/learning_curve.h"
#include "ui/look/paint/axes.h"
#include "ui/look/paint/game_art.h"

#include <QCoreApplication>

namespace hexapawn {

/// The learning curve: two lines of odds, a row that shows who won, and a legend with values.
class CurvePainter {
    Q_DECLARE_TR_FUNCTIONS(CurvePainter)

public:
    using Legend = QStringList;

    /// `curve` must follow `brain`.
    CurvePainter(const Brain& brain, const LearningCurve& curve, const QRectF& rect, double em);

    [[nodiscard]] const GameAxis& axis() const { return m_axis; }
    [[nodiscard]] int gameAt(double x) const;

    void paintChart(QPainter& painter, const GameArt& art, const Theme& theme) const;
    void paintLegend(QPainter& painter, const Legend& lines, const Theme& theme) const;
    void paintCursor(QPainter& painter, int game, const QColor& color) const;

    /// Who won that game, and the odds after it. `then` is the brain after it, if that is at hand.
    [[nodiscard]] Legend legendFor(int game, const Brain* then = nullptr) const;

private:
    /// The chance to win or, in a game where perfect play may only draw, not to lose.
    [[nodiscard]] double heightOf(const Chances& chances) const {
        return hasDraws() ? 1 - chances.loss : chances.win;
    }
    [[nodiscard]] bool hasDraws() const { return m_brain.boxMap().graph().hasDraws(); }
    [[nodiscard]] QPolygonF line(Chances Odds::* chance) const;
    [[nodiscard]] QPen penFor(Chances Odds::* chance, const Theme& theme) const;
    void paintWinners(QPainter& painter, const GameArt& art, const Theme& theme) const;
    void paintProof(QPainter& painter, int game, const Theme& theme) const;

    const Brain& m_brain;
    const LearningCurve& m_curve;
    double m_em;
    GameAxis m_axis;
    QRectF m_winners;
    QRectF m_legend;
};

} // namespace hexapawn
