#include "app/cli/reports.h"

#include "core/analysis/ways.h"
#include "core/formats/brain_file.h"
#include "core/formats/dials_json.h"
#include "core/formats/keywords.h"
#include "core/formats/setup_json.h"

#include <QJsonArray>

namespace hexapawn {
namespace {

constexpr std::array percentiles{10, 50, 90};

template <typename Number>
QJsonValue orNull(std::optional<Number> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

/// Rounding must not turn "nearly" into "certainly".
QString percent(double share) {
    const QString rounded = QString::number(share * 100, 'f', 2) + '%';
    return share < 1 && rounded == "100.00%" ? ">99.99%" : rounded;
}

QString fact(const QString& name, const QString& value) {
    return (name + ':').leftJustified(24) + value;
}

QString winnerOf(const Variant& variant, Result result) {
    if (result == Result::Draw) {
        return "neither";
    }
    return variant.notation().sideWord(result == Result::FirstWins ? Side::First : Side::Second);
}

QString winnerOf(const Solution& solution) {
    return winnerOf(*solution.variant, solution.result);
}

/// For the side to move, of the position or of what a move makes of it.
QString valueIn(const Puzzle& puzzle, std::optional<Move> move = std::nullopt) {
    const GameGraph& graph = puzzle.variant->graph();
    return Keywords::of(
        valueFor(graph.toMove(puzzle.position),
                 graph.result(move ? graph.after(puzzle.position, *move) : puzzle.position)));
}

QJsonArray jsonOfBoxes(const Machine& machine, const Ways& ways) {
    const BoxMap& map = machine.boxMap();
    QJsonArray boxes;
    for (const BoxId box : map.boxIds()) {
        QJsonObject beads;
        for (const Bead bead : map.beadsOf(box)) {
            beads[map.textOf(bead)] = machine.count(bead);
        }
        boxes << QJsonObject{{"number", map.numberOf(box)},
                             {"turn", map.box(box).turn},
                             {"position", map.textOf(box)},
                             {"reachable", ways.reaches(box)},
                             {"beads", beads}};
    }
    return boxes;
}

QStringList linesOfBoxes(const Machine& machine) {
    const BoxMap& map = machine.boxMap();
    const auto width = map.variant().textOf(PositionId::Start).leftJustified(8).size() + 2;
    QStringList lines{" Box  Turn  " + QStringLiteral("Position").leftJustified(width) + "Beads"};
    for (const BoxId box : map.boxIds()) {
        QStringList beads;
        for (const Bead bead : map.beadsOf(box)) {
            beads << map.textOf(bead) + ": " + QString::number(machine.count(bead));
        }
        lines << QStringLiteral("%1  %2  %3%4")
                     .arg(map.numberOf(box), 4)
                     .arg(map.box(box).turn, 4)
                     .arg(map.textOf(box).leftJustified(width), beads.join("   "));
    }
    return lines;
}

QStringList linesOfDials(const Brain& brain) {
    const Family& family = brain.setup().variant->family();
    QStringList lines{"Dial  Clue"};
    for (const Clue clue : family.clues()) {
        lines << QStringLiteral("%1  ").arg(brain.dials()[clue], 4) +
                     family.clueKeywords[indexOf(clue)];
    }
    return lines;
}

QString againstBoth(const Odds& odds, double Chances::* chance) {
    return percent(odds.againstRandom.*chance) + " against random play, " +
           percent(odds.againstBest.*chance) + " against best play";
}

} // namespace

QString describe(Unbeatability unbeatability) {
    switch (unbeatability) {
    case Unbeatability::Learning:
        return "It can still be beaten.";
    case Unbeatability::Uncertain:
        return "It can still be beaten, and with dials that may always be so.";
    case Unbeatability::Unbeatable:
        return "It is proved unbeatable.";
    case Unbeatability::LosingSide:
        return "It can never become unbeatable: perfect play beats its side.";
    case Unbeatability::WinningBeadsLost:
        return "It can never become unbeatable: it has thrown away a winning bead that it needs.";
    case Unbeatability::NeverPunished:
        return "It can never become unbeatable: its rule takes no bead away.";
    }
    return {};
}

QString summaryOfGames(const Brain& before, const Brain& after) {
    const Score added = after.score() - before.score();
    return QStringLiteral(
               "New games: %1, of which the machine won %2%6 and lost %3. Games in all: %4. %5")
        .arg(added.games())
        .arg(added.wins)
        .arg(added.losses)
        .arg(after.games())
        .arg(describe(unbeatabilityOf(after.learner())),
             added.draws > 0 ? ", drew " + QString::number(added.draws) : QString());
}

QJsonObject jsonReport(const Brain& brain) {
    const Ways ways(brain.learner());
    const Odds odds = oddsOf(brain.learner());
    const Unbeatability unbeatability = unbeatabilityOf(brain.learner());
    QJsonObject report{
        {"setup", SetupJson::write(brain.setup())},
        {"games", brain.games()},
        {"machineWins", brain.score().wins},
        {"draws", brain.score().draws},
        {"beadsRemoved", brain.jar().count},
        {"waysToBeat", qint64{ways.toBeatIt()}},
        {"unbeatable", brain.isUnbeatable()},
        {"unbeatableSinceGame", orNull(brain.provedIn())},
        {"canBecomeUnbeatable",
         isWorthTraining(unbeatability) || unbeatability == Unbeatability::Unbeatable},
        {"chance", QJsonObject{{"random", odds.againstRandom.win}, {"best", odds.againstBest.win}}},
        {"lossChance",
         QJsonObject{{"random", odds.againstRandom.loss}, {"best", odds.againstBest.loss}}}};
    if (brain.setup().hasDials()) {
        report["dials"] = DialsJson::write(brain.setup().variant->family(), brain.dials());
    } else {
        report["boxes"] = jsonOfBoxes(brain.machine(), ways);
    }
    return report;
}

QString textReport(const Brain& brain) {
    const bool hasDials = brain.setup().hasDials();
    QStringList lines = hasDials ? linesOfDials(brain) : linesOfBoxes(brain.machine());
    const Odds odds = oddsOf(brain.learner());
    lines << QString() << fact("Set-up", Keywords::of(brain.setup()))
          << fact("Games", QString::number(brain.games()))
          << fact("Won by the machine", QString::number(brain.score().wins))
          << fact(hasDials ? "Losses that turned it" : "Beads taken away",
                  QString::number(brain.corrections()))
          << fact("Its chance", againstBoth(odds, &Chances::win));
    if (brain.boxMap().graph().hasDraws()) {
        lines << fact("Its chance to lose", againstBoth(odds, &Chances::loss))
              << fact("Drawn games", QString::number(brain.score().draws));
    }
    lines << describe(unbeatabilityOf(brain.learner()));
    return lines.join('\n');
}

QJsonObject jsonReport(const ExperimentResult& result) {
    const Experiment& experiment = result.experiment;
    QJsonObject byPercent;
    for (const int percentile : percentiles) {
        byPercent[QString::number(percentile)] = orNull(result.gamesToUnbeatable(percentile));
    }
    return {{"setup", SetupJson::write(experiment.setup)},
            {"opponent", Keywords::of(experiment.opponent)},
            {"machines", experiment.machines},
            {"games", experiment.games},
            {"seed", QString::number(experiment.seed)},
            {"gamesPlayed", qint64{result.tally.gamesPlayed}},
            {"meanLosses", result.meanLosses()},
            {"meanDraws", result.shareDrawn(1, experiment.games) * experiment.games},
            {"ranOutOfBeads", qint64{result.ranOutOfBeads()}},
            {"unbeatableShare", result.unbeatableShare()},
            {"notUnbeatable", qint64{experiment.machines - result.unbeatableMachines()}},
            {"meanGamesToUnbeatable", orNull(result.meanGamesToUnbeatable())},
            {"percentileGamesToUnbeatable", byPercent}};
}

QString textReport(const ExperimentResult& result) {
    const Experiment& experiment = result.experiment;
    QStringList lines{fact("Set-up", Keywords::of(experiment.setup)),
                      fact("Opponent", Keywords::of(experiment.opponent)),
                      fact("Seed", QString::number(experiment.seed)),
                      fact("Machines", QString::number(experiment.machines)),
                      fact("Games played", QString::number(result.tally.gamesPlayed)),
                      fact("Mean losses", QString::number(result.meanLosses(), 'f', 3)),
                      fact("Became unbeatable", percent(result.unbeatableShare())),
                      fact("Did not get there",
                           QString::number(experiment.machines - result.unbeatableMachines()))};
    if (result.hasDraws()) {
        lines << fact("Games drawn", percent(result.shareDrawn(1, experiment.games)))
              << fact("Ran out of beads", QString::number(result.ranOutOfBeads()));
    }
    if (const auto mean = result.meanGamesToUnbeatable()) {
        QString games = "mean " + QString::number(*mean, 'f', 2);
        for (const int percentile : percentiles) {
            games += QStringLiteral(", %1% by game %2")
                         .arg(percentile)
                         .arg(result.gamesToUnbeatable(percentile).value());
        }
        lines << fact("Of those that did", games);
    }
    return lines.join('\n');
}

QJsonObject jsonReport(const Solution& solution) {
    QJsonObject boxes;
    for (const Side side : {Side::First, Side::Second}) {
        boxes[solution.variant->notation().sideWord(side)] = solution.foldedBoxes[indexOf(side)];
    }
    return {{"positions", solution.positions},
            {"completeGames", qint64{solution.completeGames}},
            {"winner", winnerOf(solution)},
            {"boxes", boxes}};
}

QString textReport(const Solution& solution) {
    QStringList lines{fact("Positions", QString::number(solution.positions)),
                      fact("Complete games", QString::number(solution.completeGames)),
                      fact("Perfect play wins for", winnerOf(solution))};
    for (const Side side : {Side::First, Side::Second}) {
        QString name = solution.variant->notation().sideWord(side);
        name[0] = name[0].toUpper();
        lines << fact(name + "'s boxes, folded",
                      QString::number(solution.foldedBoxes[indexOf(side)]));
    }
    return lines.join('\n');
}

QJsonObject jsonReport(const Puzzle& puzzle) {
    const auto& [variant, position] = puzzle;
    QJsonObject moves;
    for (const Move move : variant->graph().moves(position)) {
        moves[variant->notation().moveText(move)] = valueIn(puzzle, move);
    }
    return {{"position", variant->textOf(position)},
            {"toMove", variant->notation().sideWord(variant->graph().toMove(position))},
            {"value", valueIn(puzzle)},
            {"winner", winnerOf(*variant, variant->graph().result(position))},
            {"moves", moves}};
}

QString textReport(const Puzzle& puzzle) {
    const auto& [variant, position] = puzzle;
    QStringList lines{
        fact("Position", variant->textOf(position)),
        fact("To move", variant->notation().sideWord(variant->graph().toMove(position))),
        fact("With perfect play", valueIn(puzzle) + " for the side to move")};
    for (const Move move : variant->graph().moves(position)) {
        lines << fact("  " + variant->notation().moveText(move), valueIn(puzzle, move));
    }
    return lines.join('\n');
}

QJsonObject jsonReport(const std::vector<Group>& groups) {
    QJsonArray list;
    for (const auto& [name, brain] : groups) {
        QJsonObject group{{"name", name},
                          {"games", brain->games()},
                          {"machineWins", brain->score().wins},
                          {"playerWins", brain->score().losses},
                          {"draws", brain->score().draws},
                          {"beadsRemoved", brain->jar().count},
                          {"waysToBeat", qint64{Ways(brain->learner()).toBeatIt()}},
                          {"unbeatable", brain->isUnbeatable()}};
        if (brain->setup().hasDials()) {
            group["dials"] = DialsJson::write(brain->setup().variant->family(), brain->dials());
        }
        list << group;
    }
    return {{"groups", list}};
}

QString textReport(const std::vector<Group>& groups) {
    QStringList lines{" Games  Machine won  Player won  Beads removed  Ways left  Group"};
    for (const auto& [name, brain] : groups) {
        lines << QStringLiteral("%1%2%3%4%5  ")
                         .arg(brain->games(), 6)
                         .arg(brain->score().wins, 13)
                         .arg(brain->score().losses, 12)
                         .arg(brain->jar().count, 15)
                         .arg(Ways(brain->learner()).toBeatIt(), 11) +
                     printable(name);
    }
    return lines.join('\n');
}

} // namespace hexapawn
