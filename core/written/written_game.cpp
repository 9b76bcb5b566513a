#include "core/written/written_game.h"

#include "core/base/refusal.h"
#include "core/written/line_reader.h"

namespace hexapawn {

namespace {

/// Whether each move has an arrow of its own and a bead, as in every game of a brain's file.
bool followsTheBeads(const Learner& machine, const Game& game) {
    const BoxMap& map = machine.boxMap();
    const Node* node = &map.node(NodeId::Start);
    for (const Move move : game.moves()) {
        const auto branch = node->branchOf(move);
        if (!branch || !machine.allows(*node, *branch)) {
            return false;
        }
        node = &map.node(node->next[*branch]);
    }
    return true;
}

} // namespace

QString WrittenGame::write(const Setup& setup, const Game& game) {
    QString line = game.teaches() ? QString() : QStringLiteral("paused: ");
    for (const Move move : game.moves()) {
        line += setup.variant->notation().moveText(move);
        line += u' ';
    }
    return game.resigned()
               ? line.append(game.toMove() == setup.side ? u"resigns" : u"opponent resigns")
               : std::move(line).trimmed();
}

WrittenGame::Fit WrittenGame::fit(const Learner& machine, const Game& asWritten) {
    if (!asWritten.resigned() && followsTheBeads(machine, asWritten)) {
        return {asWritten};
    }
    const BoxMap& map = machine.boxMap();
    const GameGraph& graph = map.graph();
    Fit fit;
    fit.game.setTeaches(asWritten.teaches());
    fit.game.setByPerson(asWritten.isByPerson());
    const Node* node = &map.node(NodeId::Start);
    // The position on the writer's board, and what takes it to that of the game.
    PositionId written = PositionId::Start;
    Symmetry reading = Symmetry::Identity;
    for (const Move move : asWritten.moves()) {
        const auto through = [&](Symmetry symmetry) {
            return graph.image(written, symmetry) == fit.game.position()
                       ? node->branchOf(graph.image(written, move, symmetry))
                       : std::nullopt;
        };
        if (!through(reading)) {
            reading = *std::ranges::find_if(graph.symmetries(), [&](Symmetry symmetry) {
                return through(symmetry).has_value();
            });
        }
        const int branch = through(reading).value();
        if (!machine.allows(*node, branch)) {
            fit.goneBead = node->beadOf(branch);
            const QString text = map.variant().notation().moveText(move);
            fit.objection =
                machine.setup().hasDials()
                    ? tr("the machine cannot play %1, because its dials give another move a higher "
                         "score.")
                          .arg(text)
                    : tr("the machine cannot play %1, because that bead is gone from box %2.")
                          .arg(text)
                          .arg(map.numberOf(node->box));
            return fit;
        }
        written = graph.after(written, move);
        fit.game.play(graph, node->moves[branch]);
        node = &map.node(node->next[branch]);
    }
    if (asWritten.resigned()) {
        fit.game.resign();
        if (fit.game.toMove() == map.machineSide() && machine.setup().hasDials()) {
            fit.objection = tr("a machine with dials never resigns.");
        } else if (fit.game.toMove() == map.machineSide() && !node->opensBox()) {
            fit.objection = tr("the machine cannot resign, because its last move needs no box.");
        } else if (node->opensBox() && !machine.resignsAt(*node)) {
            fit.objection = tr("the machine cannot resign, because box %1 is not empty.")
                                .arg(map.numberOf(node->box));
        }
    }
    return fit;
}

QString WrittenGame::whyUnfinished(const Game& game) {
    return tr("the game is unfinished: turn %1 is missing.").arg(game.turns() + 1);
}

Game WrittenGame::readSoFar(const Learner& machine, QStringView line) {
    const LineReading reading = LineReader::read(machine.setup(), line);
    const Fit fitted = fit(machine, reading.game);
    if (!reading.mistake.isEmpty() || !fitted.objection.isEmpty()) {
        throw Refusal(fitted.objection.isEmpty() ? reading.mistake : fitted.objection);
    }
    return fitted.game;
}

Game WrittenGame::readNext(const Brain& brain, QStringView line) {
    const Game game = readSoFar(brain.learner(), line);
    if (!game.isOver()) {
        throw Refusal(whyUnfinished(game));
    }
    return game;
}

} // namespace hexapawn
