#include "ui/look/paint/curve_painter.h"

#include "ui/look/words/names.h"

namespace hexapawn {

CurvePainter::CurvePainter(const Brain& brain, const LearningCurve& curve, const QRectF& rect,
                           double em)
    : m_brain(brain), m_curve(curve), m_em(em) {
    const double legendWidth = std::min(17 * em, 0.32 * rect.width());
    m_legend = QRectF(rect.right() - legendWidth - (0.6 * em), rect.center().y() - (2.8 * em),
                      legendWidth, 5.6 * em);
    const QRectF plot = rect.adjusted(3.8 * em, 0.85 * em, -legendWidth - (3 * em), -2.8 * em);
    m_axis = {plot, std::max(20, brain.games())};
    m_winners = QRectF(plot.left(), plot.bottom() + (0.4 * em), plot.width(), 0.85 * em);
}

int CurvePainter::gameAt(double x) const {
    return std::min(m_brain.games(), qRound(m_axis.gameAt(x)));
}

QPolygonF CurvePainter::line(Chances Odds::* chance) const {
    const QRectF& plot = m_axis.plot;
    QPolygonF corners;
    for (const auto& point : m_curve.points()) {
        const QPointF next(m_axis.xOf(point.games),
                           plot.bottom() - (heightOf(point.odds.*chance) * plot.height()));
        const bool isLast = &point == &m_curve.points().back();
        if (corners.isEmpty()) {
            corners << next;
        } else if (isLast || std::abs(next.y() - corners.last().y()) > 0.3) {
            corners << QPointF(next.x(), corners.last().y()) << next;
        }
    }
    return corners;
}

QPen CurvePainter::penFor(Chances Odds::* chance, const Theme& theme) const {
    if (chance == &Odds::againstBest) {
        return {theme.accent, 0.17 * m_em, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin};
    }
    return {theme.focus, 0.13 * m_em, Qt::DotLine, Qt::FlatCap, Qt::BevelJoin};
}

void CurvePainter::paintWinners(QPainter& painter, const GameArt& art, const Theme& theme) const {
    const Side machine = m_brain.setup().side;
    const QColor machineColor = art.colorOfWinner(machine, machine, theme);
    const QColor playerColor = art.colorOfWinner(other(machine), machine, theme);
    const std::array winners{playerColor, theme.ghost, machineColor};
    const double spacing = m_axis.xOf(m_axis.last) - m_axis.xOf(m_axis.last - 1);
    if (spacing >= 0.5 * m_em) {
        const double radius = std::min(m_winners.height() / 2, 0.42 * spacing);
        for (int number = 1; number <= m_brain.games(); ++number) {
            const Game& game = m_brain.gameLog().game(number);
            // A game that taught nothing, because learning was paused, is square.
            fillRounded(painter, squareAround({m_axis.xOf(number), m_winners.center().y()}, radius),
                        game.teaches() ? radius : 0,
                        winners.at(static_cast<int>(m_brain.valueOfGame(number))),
                        QPen(theme.mutedText));
        }
        return;
    }
    // Too many for dots: each column is filled to the share of its games that the machine won.
    QRectF band = m_winners;
    band.setRight(m_axis.xOf(m_brain.games()));
    painter.fillRect(band, playerColor);
    LearningCurve::Point start;
    for (const auto& point : m_curve.points()) {
        const double left = std::round(m_axis.xOf(start.games));
        const double right = std::round(m_axis.xOf(point.games));
        if (right - left >= 2 || (&point == &m_curve.points().back() && right > left)) {
            const double perGame = band.height() / (point.games - start.games);
            const double won = perGame * (point.machineWins - start.machineWins);
            const double picked = perGame * (point.draws - start.draws);
            painter.fillRect(QRectF(left, band.bottom() - won - picked, right - left, picked),
                             theme.ghost);
            painter.fillRect(QRectF(left, band.bottom() - won, right - left, won), machineColor);
            start = point;
        }
    }
    fillRounded(painter, band, 0, Qt::NoBrush, QPen(theme.mutedText));
}

void CurvePainter::paintProof(QPainter& painter, int game, const Theme& theme) const {
    const QRectF& plot = m_axis.plot;
    const double x = m_axis.xOf(game);
    painter.fillRect(QRectF(x - 1, plot.top(), 2, plot.height()), theme.gold);
    fillRounded(painter, squareAround({x, plot.top()}, 0.3 * m_em), m_em, theme.gold);
    const bool onTheRight = x < plot.center().x();
    const double width = (plot.width() / 2) - m_em;
    const QRectF place(onTheRight ? x + (0.5 * m_em) : x - (0.5 * m_em) - width,
                       plot.bottom() - (1.4 * m_em), width, 1.3 * m_em);
    const auto write = [&] {
        return paintText(
            painter, place, tr("unbeatable after game %1").arg(Names::number(game)),
            {0.85 * m_em, theme.gold, onTheRight ? Qt::AlignLeft : Qt::AlignRight, true});
    };
    // Once for its size, and again on a ground that makes the lines faint there.
    fillRounded(painter, write().adjusted(-0.2 * m_em, 0, 0.2 * m_em, 0), 0.3 * m_em,
                faded(theme.card, 0.7));
    write();
}

void CurvePainter::paintChart(QPainter& painter, const GameArt& art, const Theme& theme) const {
    const PainterScope scope(painter);
    const QRectF& plot = m_axis.plot;
    const TextStyle numbers{0.8 * m_em, theme.mutedText};
    paintShareAxis(painter, plot, 1, plot.height() > 12 * m_em ? 4 : 2, numbers, theme);
    m_axis.paintNumbers(painter, m_winners.bottom() + (0.15 * m_em), numbers);

    const QPolygonF best = line(&Odds::againstBest);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme.accent, 0.1));
    painter.drawPolygon(QPolygonF(best)
                        << QPointF(best.last().x(), plot.bottom()) << plot.bottomLeft());
    painter.setPen(penFor(&Odds::againstRandom, theme));
    painter.drawPolyline(line(&Odds::againstRandom));
    painter.setPen(penFor(&Odds::againstBest, theme));
    painter.drawPolyline(best);

    paintWinners(painter, art, theme);
    if (const auto game = m_brain.provedIn()) {
        paintProof(painter, *game, theme);
    }
}

CurvePainter::Legend CurvePainter::legendFor(int game, const Brain* then) const {
    const auto known = std::ranges::find(m_curve.points(), game, &LearningCurve::Point::games);
    Odds odds;
    if (known != m_curve.points().end()) {
        odds = known->odds;
    } else {
        odds = then != nullptr ? oddsOf(then->learner()) : oddsOf(m_brain.after(game).learner());
    }
    QString heading = tr("A new machine");
    if (game > 0) {
        heading = QStringList{tr("Game %1: the machine lost"), tr("Game %1: a draw"),
                              tr("Game %1: the machine won")}
                      .at(static_cast<int>(m_brain.valueOfGame(game)))
                      .arg(Names::number(game));
        if (m_brain.gameLog().game(game).isHelped()) {
            heading = tr("%1 (helped)").arg(heading);
        }
    }
    return {heading,
            hasDraws() ? tr("Its chance of not losing the next:")
                       : tr("Its chance of winning the next:"),
            tr("%1 against random play").arg(Names::percent(heightOf(odds.againstRandom))),
            tr("%1 against best play").arg(Names::percent(heightOf(odds.againstBest)))};
}

void CurvePainter::paintLegend(QPainter& painter, const Legend& lines, const Theme& theme) const {
    const PainterScope scope(painter);
    QRectF row(m_legend.topLeft(), QSizeF(m_legend.width(), m_legend.height() / 4));
    paintText(painter, row, lines[0], {.size = 0.95 * m_em, .color = theme.text, .bold = true});
    row.translate(0, row.height());
    paintText(painter, row, lines[1], {0.88 * m_em, theme.mutedText});
    for (const auto& [chance, text] :
         {std::pair(&Odds::againstRandom, lines[2]), std::pair(&Odds::againstBest, lines[3])}) {
        row.translate(0, row.height());
        painter.setPen(penFor(chance, theme));
        painter.drawLine(
            QLineF(row.left(), row.center().y(), row.left() + (1.3 * m_em), row.center().y()));
        paintText(painter, row.adjusted(1.8 * m_em, 0, 0, 0), text, {0.88 * m_em, theme.text});
    }
}

void CurvePainter::paintCursor(QPainter& painter, int game, const QColor& color) const {
    const double x = m_axis.xOf(game);
    const double top = m_axis.plot.top() - (0.3 * m_em);
    painter.fillRect(QRectF(x - 1, top, 2, m_winners.top() - top - (0.2 * m_em)), color);
    fillRounded(painter, squareAround({x, m_winners.center().y()}, 0.62 * m_em), m_em, Qt::NoBrush,
                QPen(color, 2));
}

} // namespace hexapawn
