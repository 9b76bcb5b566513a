#include "ui/pages/experiments/experiment_charts.h"

#include "ui/pages/experiments/series_names.h"

namespace hexapawn {
namespace {

/// Each has its own dashes too, for those who cannot tell the colours apart.
QPen seriesPen(int series, double em) {

    static constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {SeriesNames::colorOf(series), 0.17 * em, dashes.at(series), Qt::FlatCap, Qt::BevelJoin};
}

void paintSeries(QPainter& painter, const QPolygonF& area, const QPolygonF& line, const QPen& pen) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(pen.color(), 0.14));
    painter.drawPolygon(area);
    painter.setPen(pen);
    painter.drawPolyline(line);
    if (line.size() == 1) {
        fillRounded(painter, squareAround(line.first(), 2 * pen.widthF()), 2 * pen.widthF(),
                    pen.color());
    }
}

using MachinesByGame = std::vector<std::int64_t> Tally::*;

/// The share of all machines that are counted in each run of `width` games.
std::vector<double> histogramOf(const ExperimentResult& result, MachinesByGame counts, int width) {
    std::vector<double> bars(((result.experiment.games - 1) / width) + 1);
    for (int index = 0; index < result.experiment.games; ++index) {
        bars[index / width] +=
            static_cast<double>((result.tally.*counts)[index]) / result.experiment.machines;
    }
    return bars;
}

} // namespace

bool anyBecameUnbeatable(const std::vector<ExperimentResult>& results) {
    return std::ranges::any_of(results, &ExperimentResult::unbeatableMachines);
}

ExperimentCharts::ExperimentCharts(QWidget* parent) : PartsWidget(QAccessible::Chart, parent) {
    setAccessibleName(tr("Charts of the results. The table below gives the figures."));
    setStacked(false);
}

void ExperimentCharts::setStacked(bool isStacked) {
    setMinimumHeight(isStacked ? 460 : 300);
}

void ExperimentCharts::setResults(std::vector<ExperimentResult> results) {
    m_results = std::move(results);
    update();
}

QImage ExperimentCharts::picture() const {
    QImage image(2000, 900, QImage::Format_RGB32);
    image.fill(Theme::current().card);
    QPainter painter(&image);
    paint(painter, image.rect(), 26);
    return image;
}

void ExperimentCharts::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    paintCard(painter, rect(), theme, theme.card);
    painter.setOpacity(isEnabled() ? 1 : 0.3); // Old results, while new ones are worked out.
    if (m_results.empty()) {
        paintText(painter, shrunk(rect(), em()), tr("Describe up to four set-ups, and press Run."),
                  {1.15 * em(), theme.mutedText, Qt::AlignCenter | Qt::TextWordWrap});
    } else {
        paint(painter, rect(), std::min(em() * 1.05, height() / 13.0));
    }
}

void ExperimentCharts::paint(QPainter& painter, const QRectF& rect, double em) const {
    const PainterScope scope(painter);
    QRectF room = shrunk(rect, 0.7 * em);
    const double legendHeight = 2.9 * em;
    paintLegend(painter, room.adjusted(0, room.height() - legendHeight, 0, 0), em);
    room.adjust(0, 0, 0, -legendHeight);
    const QPointF toSecond = rect.height() > 0.8 * rect.width() ? QPointF(0, room.height() / 2)
                                                                : QPointF(room.width() / 2, 0);
    room.adjust(0, 0, -toSecond.x(), -toSecond.y());
    paintShares(painter, room, em);
    paintHistogram(painter, room.translated(toSecond), em);
}

GameAxis ExperimentCharts::paintFrame(QPainter& painter, const QRectF& rect, const QString& title,
                                      double em) const {
    const Theme& theme = Theme::current();
    paintText(painter, {rect.topLeft(), QSizeF(rect.width() - em, 1.4 * em)}, title,
              {.size = em, .color = theme.text, .bold = true});
    const GameAxis axis{rect.adjusted(3.4 * em, 2.2 * em, -1.8 * em, -1.8 * em),
                        m_results.front().experiment.games};
    axis.paintNumbers(painter, axis.plot.bottom() + (0.3 * em), {0.85 * em, theme.mutedText});
    return axis;
}

void ExperimentCharts::paintShares(QPainter& painter, const QRectF& rect, double em) const {
    const bool hasDraws = std::ranges::any_of(m_results, &ExperimentResult::hasDraws);
    const GameAxis axis =
        paintFrame(painter, rect,
                   hasDraws ? tr("Games won, and (thin) won or drawn, by game number")
                            : tr("Games won, by game number (band: ± one standard deviation)"),
                   em);
    paintShareAxis(painter, axis.plot, 1, 4, {0.85 * em, Theme::current().mutedText},
                   Theme::current());
    const auto point = [&](double game, double share) {
        return QPointF(axis.xOf(game),
                       axis.plot.bottom() - (std::clamp(share, 0.0, 1.0) * axis.plot.height()));
    };
    const auto lastOfStep = [&](int first) {
        return std::clamp(qRound(axis.gameAt(axis.xOf(first - 1) + 2)), first, axis.last);
    };
    for (int series = 0; series < std::ssize(m_results); ++series) {
        const ExperimentResult& result = m_results[series];
        QPolygonF line;
        QPolygonF withDraws;
        for (int first = 1; first <= axis.last; first = lastOfStep(first) + 1) {
            const int last = lastOfStep(first);
            line << point((first + last) / 2.0, result.shareWon(first, last));
            withDraws << point((first + last) / 2.0,
                               result.shareWon(first, last) + result.shareDrawn(first, last));
        }
        if (result.hasDraws()) {
            paintSeries(painter, {}, withDraws, seriesPen(series, 0.6 * em));
        }
        QPolygonF band;
        // Its stretches are too long for the early games of a logarithmic axis.
        for (int game = 1; game <= axis.last && !axis.isLogarithmic();
             game += result.experiment.stretchLength()) {
            const auto [first, last, share, deviation] = result.stretchAround(game);
            const double place = last == axis.last ? last : (first + last) / 2.0;
            band.append(point(place, share + deviation));
            band.prepend(point(place, share - deviation));
        }
        paintSeries(painter, band, line, seriesPen(series, em));
    }
}

void ExperimentCharts::paintHistogram(QPainter& painter, const QRectF& rect, double em) const {
    const bool showsRunningOut = !anyBecameUnbeatable(m_results) &&
                                 std::ranges::any_of(m_results, &ExperimentResult::ranOutOfBeads);
    const MachinesByGame counts = showsRunningOut ? &Tally::ranOutByGame : &Tally::provedByGame;
    const GameAxis axis = paintFrame(painter, rect,
                                     showsRunningOut ? tr("Machines, by games until out of beads")
                                                     : tr("Machines, by games until unbeatable"),
                                     em);
    const auto width = static_cast<int>(
        roundStep(std::max(1.0, axis.last / (axis.isLogarithmic() ? 400.0 : 60.0))));
    double highest = 0.01;
    for (const ExperimentResult& result : m_results) {
        highest = std::max(highest, std::ranges::max(histogramOf(result, counts, width)));
    }
    const double step = roundStep(std::max(1.0, 100 * highest / 4)) / 100;
    const auto steps = static_cast<int>(std::ceil(highest / step));
    paintShareAxis(painter, axis.plot, steps * step, steps, {0.85 * em, Theme::current().mutedText},
                   Theme::current());
    for (int series = 0; series < std::ssize(m_results); ++series) {
        const std::vector<double> bars = histogramOf(m_results[series], counts, width);
        if (std::ranges::max(bars) == 0) {
            continue;
        }
        QPolygonF outline{axis.plot.bottomLeft()};
        int game = 0;
        for (const double share : bars) {
            const double y = axis.plot.bottom() - (share / (steps * step) * axis.plot.height());
            outline << QPointF(axis.xOf(game), y);
            game = std::min(game + width, axis.last);
            outline << QPointF(axis.xOf(game), y);
        }
        outline << axis.plot.bottomRight();
        paintSeries(painter, outline, outline, seriesPen(series, em));
    }
    if (!showsRunningOut && !anyBecameUnbeatable(m_results)) {
        paintText(painter, axis.plot, tr("No machine became unbeatable."),
                  {em, Theme::current().text, Qt::AlignCenter});
    }
}

void ExperimentCharts::paintLegend(QPainter& painter, const QRectF& rect, double em) const {
    const SeriesNames names(m_results);
    const Theme& theme = Theme::current();
    paintText(painter, rect.adjusted(0, rect.height() / 2, 0, 0), names.common.join(u" · "),
              {0.9 * em, theme.mutedText, Qt::AlignCenter});

    const auto count = static_cast<double>(m_results.size());
    const double width = rect.width() / std::max(3.0, count);
    QRectF place(rect.center().x() - (width * count / 2), rect.top(), width, rect.height() / 2);
    for (int series = 0; series < names.own.size(); ++series, place.translate(width, 0)) {
        const QRectF taken =
            paintText(painter, place.adjusted(3 * em, 0, 0, 0),
                      (QStringList{SeriesNames::letterOf(series)} + names.own[series]).join(u" · "),
                      {em, theme.text, Qt::AlignCenter});
        painter.setPen(seriesPen(series, em));
        painter.drawLine(QLineF(taken.left() - (2.9 * em), place.center().y(),
                                taken.left() - (0.5 * em), place.center().y()));
    }
}

} // namespace hexapawn
