#include "ui/games/nim/nim_board.h"

#include "ui/games/nim/nim_words.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/signs.h"

namespace hexapawn::nim {

namespace {

/// Of the cloth, for the number of sticks.
constexpr double counterShare = 0.2;

int sticksOn(const BoardState& state) {
    return sticksAt(*state.variant, state.position);
}

/// Above a stick stand the beads and arrows that would take it; below it, how many that makes.
QRectF signPlace(const StickRows& rows, int index, bool isAbove) {
    const QRectF cell = rows.cell(index);
    const QRectF stick = rows.stick(index);
    return fitted({1, 1}, isAbove ? QRectF(cell.topLeft(), stick.topRight())
                                  : QRectF(stick.bottomLeft(), cell.bottomRight()));
}

void paintArrowsOver(QPainter& painter, const StickRows& rows, const BoardState& state) {
    const PainterScope scope(painter);
    for (const auto& [move, marker, isLost, opacity] : state.arrows) {
        const QRectF place = signPlace(rows, sticksOn(state) - sticksTakenBy(move), true);
        painter.setOpacity(opacity);
        if (marker) {
            fillRounded(painter, shrunk(place, 0.03 * place.width()), place.width(),
                        Theme::light().lightLabel);
            paintBead(painter, *marker, place.center(), 0.33 * place.width());
        } else if (!isLost) {
            paintHintArrow(painter, {place.center().x(), place.bottom()}, 1.1 * place.height());
        }
        if (isLost) {
            paintCross(painter, place.center(), 0.24 * place.width());
        }
    }
}

} // namespace

NimBoard::Layout NimBoard::layoutIn(const QRectF& room, const Hand& hand) const {
    constexpr double gapShare = 0.36;
    QRectF cloth = shrunk(clothIn(room), 0.015 * clothIn(room).width());
    cloth.adjust(0, counterShare * cloth.height(), 0, 0);
    Layout layout{{m_options.sticks, cloth, gapShare}};
    if (const QRectF cell = layout.rows.cell(0);
        std::min(cell.width(), cell.height()) >= hand.leastTarget) {
        return layout;
    }
    const auto count = static_cast<int>(m_takes.size());
    const int lines = cloth.width() / count < hand.leastTarget ? 2 : 1;
    const int columns = (count + lines - 1) / lines;
    const QSizeF size(cloth.width() / columns,
                      std::max<double>(hand.leastTarget, 0.17 * cloth.width() / lines));
    cloth.adjust(0, 0, 0, -lines * size.height());
    layout.rows = {m_options.sticks, cloth, gapShare};
    for (int index = 0; index < count; ++index) {
        const int line = index / columns;
        layout.buttons.emplace_back(
            cloth.bottomLeft() + QPointF((index % columns) * size.width(), line * size.height()),
            size);
    }
    return layout;
}

std::vector<SpotButton> NimBoard::buttons(const BoardState& state, const QRectF& room,
                                          const Hand& hand) const {
    const std::vector<QRectF> places = layoutIn(room, hand).buttons;
    std::vector<SpotButton> usable;
    for (int index = 0; index < std::ssize(places) && m_takes[index] <= sticksOn(state); ++index) {
        usable.push_back({sticksOn(state) - m_takes[index], places[index]});
    }
    return usable;
}

Part NimBoard::spot(const BoardState& state, const QRectF& room, const Hand& hand,
                    int index) const {
    const int taken = sticksOn(state) - index;
    return {(taken > 0 ? tr("Stick %1") : tr("Stick %1, gone")).arg(index + 1),
            m_takes.contains(taken) ? tr("Takes %1, and leaves %2.").arg(taken).arg(index)
                                    : QString(),
            layoutIn(room, hand).rows.cell(index)};
}

std::optional<int> NimBoard::nextSpot(const BoardState& state) const {
    return std::max(0, sticksOn(state) - 1);
}

std::optional<int> NimBoard::spotTyped(const BoardState& state, QStringView keys) const {
    const int index = sticksOn(state) - keys.back().digitValue();
    return index < sticksOn(state) ? std::optional(index) : std::nullopt;
}

std::pair<int, int> NimBoard::spotsOfLastMove(const BoardState& state) const {
    const int first =
        sticksOn(state) - (state.moveInFlight() ? sticksTakenBy(state.lastMove.value()) : 0);
    return {first, first};
}

Attempt NimBoard::attempt(const BoardState& state, const Hand& /*hand*/, int index) const {
    const int taken = sticksOn(state) - index;
    if (!m_takes.contains(taken) || taken > sticksOn(state)) {
        return {
            .objection = Caption{
                taken < 1 ? tr("That stick has gone") : tr("That would be %1 sticks").arg(taken),
                m_options.takes.areUsual()
                    ? tr("You may take up to %1.").arg(std::min(m_takes.last(), sticksOn(state)))
                    : tr("You may take %1.")
                          .arg(NimWords::anyOf(m_options.takes.upTo(sticksOn(state)))),
                state.toMove()}};
    }
    return {.move = taking(taken)};
}

void NimBoard::paintSticks(QPainter& painter, const Layout& layout, const BoardState& state,
                           const Hand& hand) const {
    const StickRows& rows = layout.rows;
    const Theme& theme = Theme::current();
    const int sticks = sticksOn(state);
    const int flying = state.moveInFlight() ? sticksTakenBy(*state.lastMove) : 0;
    const int justGone = state.lastMove && flying == 0 ? sticksTakenBy(*state.lastMove) : 0;
    for (int index = 0; index < m_options.sticks; ++index) {
        const PainterScope scope(painter);
        QRectF stick = rows.stick(index);
        const double width = thicknessOfStick(stick);
        const bool wasLast = index >= sticks - flying && index < sticks + justGone;
        fillRounded(painter, {stick.center().x() - (width / 2), stick.top(), width, stick.height()},
                    width / 2, wasLast ? QColor(255, 214, 64, 95) : QColor(0, 0, 0, 36));
        if (index >= sticks) {
            continue;
        }
        const bool isOffered = index >= hand.hovered.value_or(sticks);
        if (state.takesMoves && m_takes.contains(sticks - index) && layout.buttons.empty()) {
            const QRectF chip =
                shrunk(signPlace(rows, index, false), 0.08 * signPlace(rows, index, false).width());
            fillRounded(painter, chip, chip.width(),
                        hand.hovered == index ? highlightColor : Theme::light().lightLabel);
            paintText(painter, chip, QString::number(sticks - index),
                      {0.66 * chip.height(), theme.ink, Qt::AlignCenter, true});
        }
        if (index >= sticks - flying) {
            // They go to whoever takes them.
            stick.translate(0, (state.toMove() == state.bottom ? 0.5 : -0.5) *
                                   eased(state.progress) * stick.height());
            painter.setOpacity(1 - eased((state.progress - 0.4) / 0.6));
        }
        paintStick(painter, stick.translated(0, isOffered ? -0.07 * stick.height() : 0),
                   Side::First, theme);
    }
}

void NimBoard::paintButtons(QPainter& painter, const Layout& layout,
                            const BoardState& state) const {
    const PainterScope scope(painter);
    for (int index = 0; index < std::ssize(layout.buttons); ++index) {
        const int taken = m_takes[index];
        const QRectF button = shrunk(layout.buttons[index], 3);
        painter.setOpacity(state.takesMoves && taken <= sticksOn(state) ? 1 : 0.25);
        const bool isHinted = std::ranges::any_of(state.arrows, [&](const auto& arrow) {
            return arrow.move == taking(taken) && !arrow.marker && !arrow.isLost;
        });
        fillRounded(painter, button, 0.25 * button.height(),
                    isHinted ? highlightColor : Theme::light().lightLabel);
        paintText(painter, button, QString::number(taken),
                  {0.62 * button.height(), Theme::light().ink, Qt::AlignCenter, true});
    }
}

void NimBoard::paintGroups(QPainter& painter, const StickRows& rows,
                           const QList<int>& numbersLeft) {
    for (int group = 0; group + 1 < numbersLeft.size(); ++group) {
        const int first = numbersLeft[group];
        const int size = numbersLeft[group + 1] - first;
        for (int index = first; index < first + size; ++index) {
            const double gap = 0.07 * rows.stick(index).width();
            painter.fillRect(rows.stick(index)
                                 .adjusted(index == first ? gap : 0, -2 * gap,
                                           index == first + size - 1 ? -gap : 0, 2 * gap)
                                 .toRect(),
                             // A group may go on in the next row.
                             group % 2 == 0 ? faded(highlightColor, 0.7)
                                            : QColor(255, 255, 255, 130));
        }
    }
}

void NimBoard::paint(QPainter& painter, const QRectF& room, const BoardState& state,
                     const Hand& hand) const {
    const QRectF cloth = paintCloth(painter, room, Theme::current());
    const Layout layout = layoutIn(room, hand);
    const StickRows& rows = layout.rows;
    const QRectF counter =
        squareAround({cloth.center().x(), cloth.top() + (0.62 * counterShare * cloth.height())},
                     0.48 * counterShare * cloth.height());
    paintText(painter, counter.adjusted(-counter.width(), 0, counter.width(), 0),
              QString::number(sticksOn(state)),
              {0.85 * counter.height(), Theme::light().onFrame, Qt::AlignCenter, true});
    if (state.comparedWith) {
        fillRounded(painter, counter.adjusted(-0.2 * counter.width(), 0, 0.2 * counter.width(), 0),
                    8, Qt::NoBrush, QPen(QColor(0xFF9F94), 0.06 * counter.width()));
    }
    if (state.showsSecret) {
        paintGroups(painter, rows, numbersToLeave(*state.variant));
    }
    paintSticks(painter, layout, state, hand);
    paintButtons(painter, layout, state);
    paintArrowsOver(painter, rows, state);
    if (const int taken = state.pointedAt ? sticksTakenBy(*state.pointedAt) : 0; taken > 0) {
        const QRectF target = layout.buttons.empty() ? rows.stick(sticksOn(state) - taken)
                                                     : layout.buttons[m_takes.indexOf(taken)];
        paintPointer(painter, target.center() + QPointF(0.2 * target.width(), 0),
                     0.16 * cloth.height());
    }
    if (state.showsFlag) {
        paintFlag(painter, counter.translated(counter.width(), 0), Theme::dark());
    }
}

} // namespace hexapawn::nim
