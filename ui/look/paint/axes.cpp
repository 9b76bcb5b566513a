#include "ui/look/paint/axes.h"

#include "ui/look/words/names.h"

#include <cmath>

namespace hexapawn {
namespace {

constexpr double linearGames = 10;

} // namespace

double GameAxis::xOf(double game) const {
    const double share = isLogarithmic()
                             ? std::log1p(game / linearGames) / std::log1p(last / linearGames)
                             : game / last;
    return plot.left() + (share * plot.width());
}

double GameAxis::gameAt(double x) const {
    const double share = std::clamp((x - plot.left()) / plot.width(), 0.0, 1.0);
    return isLogarithmic() ? linearGames * std::expm1(share * std::log1p(last / linearGames))
                           : share * last;
}

double roundStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least) {
            return factor * power;
        }
    }
    return 10 * power;
}

void GameAxis::paintNumbers(QPainter& painter, double top, const TextStyle& style) const {
    const double room = 5 * style.size;
    const double step = roundStep(std::max(1.0, last * room / std::max(plot.width(), room)));
    for (int game = 0; game <= last;
         game = isLogarithmic() ? std::max(10, 10 * game) : game + qRound(step)) {
        paintText(painter, {xOf(game) - (room / 2), top, room, 1.3 * style.size},
                  Names::number(game), {style.size, style.color, Qt::AlignCenter});
    }
}

void paintShareAxis(QPainter& painter, const QRectF& plot, double top, int steps,
                    const TextStyle& style, const Theme& theme) {
    for (int step = 0; step <= steps; ++step) {
        const double y = std::round(plot.bottom() - (plot.height() * step / steps));
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.line);
        const QRectF place(plot.left() - (3.9 * style.size), y - style.size, 3.5 * style.size,
                           2 * style.size);
        paintText(painter, place, Names::percent(top * step / steps),
                  {style.size, style.color, Qt::AlignRight | Qt::AlignVCenter});
    }
}

} // namespace hexapawn
