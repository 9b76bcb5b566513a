#include "ui/table/dials/move_cards.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/dial_painter.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/film_strip.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/paint/panel_layout.h"
#include "ui/look/words/names.h"

namespace hexapawn {

MoveCards::MoveCards(const Scene& scene) : m_setup(scene.setup()), m_dials(scene.brain->dials()) {
    if (scene.showsResult() && scene.game.isOver() && scene.value() == Value::Loss &&
        scene.game.teaches()) {
        addPulls(scene);
    } else {
        addOffered(scene);
    }
}

void MoveCards::addOffered(const Scene& scene) {
    // The machine's choice stays on show until it has another.
    const GameGraph& graph = scene.boxMap().graph();
    const Game& game = scene.game;
    int turn = game.turns() - (game.isOver() && !game.resigned() ? 1 : 0);
    if (turn > 0 && turn % 2 != indexOf(m_setup.side)) {
        --turn;
    }
    const PositionId position = game.upTo(graph, turn).position();
    const DialMachine& machine = scene.brain->anyLearner().dialMachine();
    int highest = INT_MIN;
    for (const Move move : graph.moves(position)) {
        const Clues clues = machine.clues().at(position).ofMove.at(cards.size());
        cards.push_back({.diagram = {position, scene.bottomSide(), move},
                         .clues = clues,
                         .score = machine.scoreOf(clues),
                         .isFramed = turn < game.turns() && game.moves()[turn] == move});
        highest = std::max(highest, cards.back().score);
    }
    const bool areMachines = graph.toMove(position) == m_setup.side;
    for (Card& card : cards) {
        card.isHighest = areMachines && card.score == highest;
    }
    if (!areMachines) {
        title = tr("How I would score the first moves");
    } else {
        title = turn < game.turns() && scene.nodeOfTurn() == nullptr
                    ? tr("My last move, and the others that I had")
                    : tr("My moves and their scores");
    }
}

void MoveCards::addPulls(const Scene& scene) {
    if (scene.phase == Phase::TurnDial) {
        turning = static_cast<Clue>(scene.change);
    }
    const GameGraph& graph = scene.boxMap().graph();
    const auto isLost = [&](PositionId position) {
        return valueFor(m_setup.side, graph.result(position)) == Value::Loss;
    };
    for (const auto& pull : scene.brain->anyLearner().dialMachine().pullsIn(scene.game)) {
        const bool isMistake =
            !isLost(pull.position) && isLost(graph.after(pull.position, pull.move));
        if (turning ? pull.clues.contains(*turning) : !pull.clues.empty() || isMistake) {
            cards.push_back({.diagram = {pull.position, scene.bottomSide(), pull.move},
                             .clues = pull.clues,
                             .pull = pull.amount,
                             .isFramed = isMistake});
        }
    }
    title = tr("The winner's clues go up, and mine go down");
}

QRectF MoveCards::placeOf(int card, const QRectF& room, double em) const {
    const auto count = static_cast<int>(cards.size());
    const auto cellFor = [&](int rows) {
        return QSizeF(std::min(21 * em, room.width() / piecesFor(count, rows)),
                      room.height() / rows);
    };
    const auto shorterSideFor = [&](int rows) {
        return std::min(1.5 * cellFor(rows).width(), cellFor(rows).height());
    };
    int rows = 1;
    while (shorterSideFor(rows + 1) > shorterSideFor(rows)) {
        ++rows;
    }
    const int columns = piecesFor(count, rows);
    const int row = card / columns;
    const QSizeF cell = cellFor(rows);
    const double left = turning ? room.left() : room.center().x() - (columns * cell.width() / 2);
    return shrunk({QPointF(left + ((card % columns) * cell.width()),
                           room.top() + (row * cell.height())),
                   cell},
                  std::min(0.25 * em, 0.04 * cell.width()))
        .toRect();
}

std::vector<Clue> MoveCards::cluesOf(const Card& card) const {
    std::vector<Clue> clues = m_setup.variant->family().clues();
    std::erase_if(clues, [&](Clue clue) {
        return !card.clues.contains(clue) || turning.value_or(clue) != clue;
    });
    return clues;
}

QString MoveCards::footOf(const Card& card) const {
    if (card.pull == 0) {
        return QStringLiteral("= ") + Names::withSign(card.score);
    }
    if (card.pull > 0) {
        return tr("Winner");
    }
    return card.isFramed ? tr("My mistake") : tr("My move");
}

QString MoveCards::describe(const Card& card) const {
    const GameWords& words = wordsOf(m_setup);
    QStringList parts{words.moveName(card.diagram.move.value())};
    for (const Clue clue : cluesOf(card)) {
        parts << words.clueName(clue) + u' ' + Names::withSign(numberOf(card, clue));
    }
    parts << (card.pull == 0 ? tr("score %1").arg(Names::withSign(card.score)) : footOf(card));
    return parts.join(u", ");
}

void MoveCards::paintClues(QPainter& painter, const QRectF& room, const Card& card,
                           double em) const {
    const Theme& theme = Theme::current();
    const std::vector<Clue> clues = cluesOf(card);
    const auto count = static_cast<int>(clues.size());
    if (count == 0) {
        paintText(painter, room, tr("no clue"), {0.9 * em, theme.mutedText, Qt::AlignCenter});
        return;
    }
    // Where the names do not fit, signs and numbers stand side by side.
    const bool hasNames = room.width() > 8 * em && room.height() > 1.05 * em * count;
    const int columns =
        hasNames
            ? 1
            : std::clamp(qRound(std::sqrt(count * room.width() / (2.3 * room.height()))), 1, count);
    const double height = std::floor(std::min(
        {1.9 * em, room.height() / piecesFor(count, columns), room.width() / (2.2 * columns)}));
    const double width = hasNames ? room.width() : 2.2 * height;
    for (int index = 0; index < count; ++index) {
        const int line = index / columns;
        const QRectF row(room.center().x() + (((index % columns) - (columns / 2.0)) * width),
                         room.top() + (line * height), width, height);
        const int number = numberOf(card, clues[index]);
        paintClueSign(painter, shrunk({row.topLeft(), QSizeF(height, height)}, 1).toRect(),
                      artOf(m_setup), clues[index], theme);
        paintText(painter, row.adjusted(row.width() - (1.2 * height), 0, 0, 0),
                  Names::withSign(number),
                  {0.75 * height, colorOfScore(number, theme), Qt::AlignCenter, true});
        if (hasNames) {
            paintText(painter, row.adjusted(1.15 * height, 0, -1.2 * height, 0),
                      wordsOf(m_setup).clueName(clues[index]),
                      {em, theme.text, Qt::AlignVCenter | Qt::TextWordWrap});
        }
    }
}

void MoveCards::paint(QPainter& painter, const QRectF& rect, const Card& card,
                      std::optional<Clue> lit, bool hasSum, double em) const {
    const Theme& theme = Theme::current();
    const PainterScope scope(painter);
    const bool isLit = lit && card.clues.contains(*lit);

    const bool isGolden = lit ? isLit : card.isHighest && hasSum;
    paintGround(painter, rect, isGolden ? theme.goldCard : theme.card);
    if (lit ? isLit : card.isFramed) {
        fillRounded(painter, shrunk(rect, 1.5), 9, Qt::NoBrush,
                    QPen(lit ? theme.focus : theme.accent, 3));
    }
    const QRectF room =
        shrunk(rect, std::min(0.5 * em, 0.06 * std::min(rect.width(), rect.height())));
    QRectF picture = room;
    QRectF clues = room;
    if (room.width() > 1.15 * room.height()) {
        picture.setWidth(std::min(0.4 * room.width(), room.height()));
        clues.setLeft(picture.right() + std::min(0.4 * em, 0.03 * room.width()));
    } else {
        picture.setHeight(std::min(0.46 * room.height(), room.width()));
        clues.setTop(picture.bottom() + (0.02 * room.height()));
    }
    const QRectF foot =
        clues.adjusted(0, clues.height() - std::min(2.2 * em, 0.32 * clues.height()), 0, 0);
    clues.setBottom(foot.top());
    paintFramedDiagram(painter, picture, artOf(m_setup), card.diagram, theme);
    paintClues(painter, clues, card, em);
    if (hasSum) {
        paintText(painter, foot, footOf(card),
                  {(card.pull == 0 ? 1.9 : 1.1) * em,
                   colorOfScore(card.pull == 0 ? card.score : card.pull, theme), Qt::AlignCenter,
                   true});
    }
    if (lit && !isLit) {
        fillRounded(painter, rect, 9, faded(theme.shelf, 0.7));
    }
}

} // namespace hexapawn
