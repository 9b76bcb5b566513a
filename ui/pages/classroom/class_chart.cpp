#include "ui/pages/classroom/class_chart.h"

#include "core/base/refusal.h"
#include "ui/games/presentation.h"
#include "ui/look/paint/matchbox_painter.h"
#include "ui/look/paint/robot_painter.h"
#include "ui/look/paint/signs.h"
#include "ui/look/paint/story_pictures.h"
#include "ui/look/words/names.h"

#include <numeric>

namespace hexapawn {

namespace {

QPointF placeOn(const GameAxis& axis, QPointF point) {
    return {axis.xOf(point.x()), axis.plot.bottom() - (point.y() * axis.plot.height())};
}

} // namespace

void ClassChart::display(int chosenRow) {
    m_chosen = chosenRow;
    setAccessibleDescription(m_title);
    speak(m_figures.rows.empty() ? tr("Each group teaches matchboxes of its own. Add their games "
                                      "to see who got furthest, and how far they get together.")
                                 : m_figures.headline() + u' ' + m_figures.details());
    update();
}

void ClassChart::paintCurve(QPainter& painter, const GameAxis& axis, int row, double em) const {
    const ClassFigures::Row& shown = m_figures.rows[row];
    QPolygonF line;
    for (const QPointF point : shown.curve) {
        line << placeOn(axis, point);
    }
    const bool standsOut = shown.isPool || row == m_chosen;
    const bool stepsBack = !standsOut && (m_chosen >= 0 || m_figures.pool);
    painter.setPen(roundPen(faded(shown.color(), stepsBack ? 0.5 : 1),
                            (shown.isPool ? 0.55 : 0.16 + (standsOut ? 0.12 : 0)) * em));
    painter.drawPolyline(line);
    fillRounded(painter, squareAround(line.last(), 0.33 * em), em, shown.color(),
                QPen(Theme::current().card, 0.1 * em));
}

void ClassChart::paintCrown(QPainter& painter, const GameAxis& axis, const ClassFigures::Row& row,
                            double em) const {
    if (row.provedIn) {
        const double size = (row.isPool ? 2.2 : 1.4) * em;
        paintFillingCrown(painter,
                          {axis.xOf(*row.provedIn) - (size / 2),
                           axis.plot.bottom() - (0.2 * em) - (0.85 * size), size, 0.8 * size},
                          1, Theme::current());
    }
}

void ClassChart::paintPoolsName(QPainter& painter, const GameAxis& axis, double em) const {
    // Beside the curve, where that has fallen half as far as it will.
    const ClassFigures::Row& pool = m_figures.rows.front();
    const double half = (pool.curve.first().y() + pool.curve.last().y()) / 2;
    const auto below =
        std::ranges::find_if(pool.curve, [&](QPointF point) { return point.y() <= half; });
    QPointF place = placeOn(axis, *below);
    if (below != pool.curve.begin()) {
        place = between(placeOn(axis, *(below - 1)), place,
                        ((below - 1)->y() - half) / ((below - 1)->y() - below->y()));
    }
    QRectF tag(place + QPointF(0.7 * em, -em), QSizeF(7 * em, 2 * em));
    tag.moveRight(std::min(tag.right(), axis.plot.right()));
    fillRounded(painter, tag, em, pool.color());
    paintText(painter, shrunk(tag, 0.2 * em), tr("together"),
              {1.3 * em, Theme::current().card, Qt::AlignCenter, true});
}

void ClassChart::paintNames(QPainter& painter, const GameAxis& axis, const QRectF& column,
                            double em) const {
    // In the order in which the curves end, as many as there is room for, the best first.
    std::vector<int> order(m_figures.rows.size());
    std::iota(order.begin(), order.end(), 0);
    const auto endOf = [&](int row) { return placeOn(axis, m_figures.rows[row].curve.last()); };
    std::ranges::stable_sort(order, {},
                             [&](int row) { return std::pair(row != m_chosen, -endOf(row).y()); });
    const double pitch = 1.25 * em;
    order.resize(
        std::min(order.size(), static_cast<std::size_t>(std::max(1.0, column.height() / pitch))));
    std::ranges::stable_sort(order, {}, [&](int row) { return -endOf(row).y(); });

    double y = column.bottom() + (pitch / 2);
    auto above = static_cast<double>(order.size());
    for (const int row : order) {
        const ClassFigures::Row& shown = m_figures.rows[row];
        y = std::max(std::min(y - pitch, endOf(row).y()), column.top() + ((above-- - 0.5) * pitch));
        painter.setPen(QPen(faded(shown.color(), 0.55), 1, Qt::DotLine));
        painter.drawPolyline(
            QPolygonF{endOf(row), {axis.plot.right(), endOf(row).y()}, {column.left(), y}});
        fillRounded(painter, squareAround({column.left() + (0.3 * em), y}, 0.3 * em), em,
                    shown.color());
        paintText(painter, {column.left() + em, y - (pitch / 2), column.width() - em, pitch},
                  printable(shown.group.name),
                  {.size = 0.95 * em,
                   .color = Theme::current().text,
                   .bold = shown.isPool || row == m_chosen});
    }
}

void ClassChart::paintTitle(QPainter& painter, const QRectF& rect, double em) const {
    paintText(painter,
              {rect.left() + em, rect.top() + (0.4 * em), rect.width() - (2 * em), 1.1 * em},
              m_title, {0.85 * em, Theme::current().mutedText});
}

void ClassChart::paint(QPainter& painter, const QRectF& rect, double em) const {
    const Theme& theme = Theme::current();
    const PainterScope scope(painter);
    paintTitle(painter, rect, em);
    const QRectF room = rect.adjusted(em, 1.4 * em, -em, -0.4 * em);
    paintText(painter, {room.topLeft(), QSizeF(room.width(), 2.6 * em)}, m_figures.headline(),
              {.size = 2 * em, .color = theme.text, .bold = true});
    paintText(painter, {room.left(), room.top() + (2.6 * em), room.width(), 1.7 * em},
              m_figures.details(), {(m_figures.pool ? 1.4 : 1) * em, theme.mutedText});

    const double forNames = std::min(11.5 * em, 0.33 * room.width());
    const double forNumbers =
        (m_figures.countsWays() && m_figures.waysAtFirst >= 1000 ? 7.6 : 5.6) * em;
    const GameAxis axis{room.adjusted(forNumbers, 5.2 * em, -forNames, -1.7 * em),
                        std::max(5, m_figures.rounds())};
    const TextStyle numbers{0.85 * em, theme.mutedText};
    const QRectF& plot = axis.plot;
    if (m_figures.countsWays()) {
        const auto all = static_cast<double>(std::max<std::int64_t>(1, m_figures.waysAtFirst));
        for (std::int64_t ways = 0; ways <= m_figures.waysAtFirst;
             ways += static_cast<std::int64_t>(
                 roundStep(std::max(1.0, all * 1.6 * em / std::max(em, plot.height()))))) {
            const double y = std::round(placeOn(axis, {0, static_cast<double>(ways) / all}).y());
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.line);
            paintText(painter, {plot.left() - (4 * em), y - em, 3.5 * em, 2 * em},
                      Names::number(ways),
                      {numbers.size, numbers.color, Qt::AlignRight | Qt::AlignVCenter});
        }
    } else {
        paintShareAxis(painter, plot, 1, 2, numbers, theme);
    }
    axis.paintNumbers(painter, plot.bottom() + (0.4 * em), numbers);
    paintText(
        painter,
        {plot.right() + (2.5 * em), plot.bottom() + (0.4 * em), forNames - (2.5 * em), 1.1 * em},
        tr("games of each group"), numbers);
    const QRectF sign = squareAround({room.left() + (1.3 * em), plot.center().y() - em}, em);
    paintFlag(painter, sign, theme);
    paintText(painter, {room.left() - (0.6 * em), sign.bottom() + (0.2 * em), 3.8 * em, 3.6 * em},
              m_figures.countsWays() ? tr("ways to beat it") : tr("you could win"),
              {numbers.size, numbers.color, Qt::AlignHCenter | Qt::TextWordWrap});

    // The pool comes first, and is wide enough to show on both sides of a group that it follows.
    for (int row = 0; row < std::ssize(m_figures.rows); ++row) {
        paintCurve(painter, axis, row, em);
    }
    paintCrown(painter, axis, m_figures.bestGroup(), em);
    if (m_figures.pool) {
        paintCrown(painter, axis, m_figures.rows.front(), em);
        paintPoolsName(painter, axis, em);
    }
    paintNames(painter, axis,
               {QPointF(plot.right() + (2 * em), plot.top() - (0.6 * em)),
                QPointF(room.right(), plot.bottom() + (0.3 * em))},
               em);
}

void ClassChart::paintInvitation(QPainter& painter) const {
    const Setup& setup = m_figures.setup;
    const Machine machine({setup.variant, setup.side, setup.boxes});
    const GameArt& art = artOf(setup);
    const double size = std::min({9 * em(), 0.3 * height(), 0.26 * width()});
    const double tall = size * MatchboxShape::heightPerWidth(art);
    for (int index = 0; index < 3; ++index) {
        const QRectF box((width() / 2.0) + ((index - 1.42) * 1.2 * size),
                         (height() / 2.0) - tall - (0.2 * size), size, tall);
        MatchboxLook look(art, machine, StoryPictures::typicalBox(machine.boxMap()));
        look.counts[index] = 0;
        look.tray = {look.counts, look.counts};
        paintMatchbox(painter, box.toRect(), look, Theme::current());
    }
    const double wide = std::min(40 * em(), width() - (2 * em()));
    paintText(painter, {(width() - wide) / 2, (height() / 2.0) + em(), wide, 8 * em()},
              accessibleName(),
              {1.3 * em(), Theme::current().text, Qt::AlignHCenter | Qt::TextWordWrap});
}

void ClassChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintCard(painter, rect(), Theme::current(), Theme::current().card);
    if (m_figures.rows.empty()) {
        paintTitle(painter, rect(), 1.5 * em());
        paintInvitation(painter);
    } else {
        paint(painter, rect(),
              std::clamp(std::min(height() / 22.0, width() / 40.0), 0.7 * em(), 1.8 * em()));
    }
}

} // namespace hexapawn
