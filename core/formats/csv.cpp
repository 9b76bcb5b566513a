#include "core/formats/csv.h"

#include "core/analysis/ways.h"
#include "core/formats/keywords.h"
#include "core/machine/proof.h"
#include "core/written/table.h"
#include "core/written/written_game.h"

namespace hexapawn {
namespace {

constexpr int rowsInAStep = 50;

QByteArray row(CsvStyle style, const QStringList& fields) {
    return fields.join(style == CsvStyle::Commas ? u',' : u';').toUtf8() + "\r\n";
}

QString fraction(CsvStyle style, double value) {
    return QString::number(value, 'f', 6)
        .replace(u'.', style == CsvStyle::Semicolons ? u',' : u'.');
}

/// All other fields are numbers, or made of our own keywords and moves.
QString usersText(QString text) {
    const QString guard = needsApostrophe(text) ? QStringLiteral("'") : QString();
    const bool isPlain = std::ranges::all_of(
        text, [](QChar sign) { return sign.isLetterOrNumber() || sign == u' '; });
    return isPlain ? text : u'"' + guard + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

/// Columns about draws stand only where there can be any, so that the other tables stay as
/// released.
QStringList onlyIf(bool applies, const QStringList& fields) {
    return applies ? fields : QStringList();
}

/// They stand after all other columns, and only for a machine with dials.
QStringList dialHeadings(const Setup& setup) {
    QStringList headings;
    for (const QString& clue : onlyIf(setup.hasDials(), setup.variant->family().clueKeywords)) {
        headings << "dial_" + QString(clue).replace(u'-', u'_');
    }
    return headings;
}

QStringList dialFields(const AnyLearner& learner) {
    QStringList fields;
    if (learner->setup().hasDials()) {
        for (const Clue clue : learner->setup().variant->family().clues()) {
            fields << QString::number(learner.dials()[clue]);
        }
    }
    return fields;
}

QString winnerOf(const Brain& brain, int game) {
    static constexpr std::array winners{"player", "draw", "machine"};
    return winners.at(static_cast<int>(brain.valueOfGame(game)));
}

} // namespace

CsvStyle csvStyleIn(const QLocale& region) {
    if (region.decimalPoint() == u',') {
        return CsvStyle::Semicolons;
    }
    const bool isSwiss =
        region.territory() == QLocale::Switzerland || region.territory() == QLocale::Liechtenstein;
    return isSwiss ? CsvStyle::SemicolonsAndPoints : CsvStyle::Commas;
}

Steps<QByteArray> gamesAsCsv(Brain brain, CsvStyle style) {
    const Variant& variant = *brain.setup().variant;
    const bool hasDraws = variant.graph().hasDraws();
    QByteArray csv = row(style, QStringList{"game", "winner", "ending", "turns", "moves",
                                            "learning", "beads_removed", "beads_added",
                                            "chance_random", "chance_best", "unbeatable"} +
                                    onlyIf(hasDraws, {"loss_chance_random", "loss_chance_best"}) +
                                    dialHeadings(brain.setup()));
    Replay replay(brain);
    LiveOdds live(*replay.learner());
    bool unbeatable = Prover().isUnbeatable(*replay.learner());
    for (int number = 1; number <= brain.games(); ++number) {
        if (number % rowsInAStep == 0) {
            co_yield Progress{1.0 * number / brain.games()};
        }
        const Game& game = brain.gameLog().game(number);
        int removed = 0;
        int added = 0;
        const Lesson lesson = replay.next();
        for (const BeadChange& change : lesson) {
            (change.amount < 0 ? removed : added) += std::abs(change.amount);
        }
        live.update(*replay.learner(), lesson);
        const Odds odds = live.odds();
        if (replay.learner()->changedItsBranches(lesson)) {
            unbeatable = Prover().isUnbeatable(*replay.learner());
        }
        csv += row(
            style,
            QStringList{QString::number(number), winnerOf(brain, number),
                        game.resigned()
                            ? "resigned"
                            : variant.notation().endingWord(variant.graph().code(game.position())),
                        QString::number(game.turns()), WrittenGame::write(brain.setup(), game),
                        game.teaches() ? "on" : "paused", QString::number(removed),
                        QString::number(added), fraction(style, odds.againstRandom.win),
                        fraction(style, odds.againstBest.win), unbeatable ? "yes" : "no"} +
                onlyIf(hasDraws, {fraction(style, odds.againstRandom.loss),
                                  fraction(style, odds.againstBest.loss)}) +
                dialFields(replay.learner()));
    }
    co_return csv;
}

Steps<QByteArray> experimentsAsCsv(std::vector<ExperimentResult> results, CsvStyle style) {
    const bool hasDraws = std::ranges::any_of(results, &ExperimentResult::hasDraws);
    QByteArray csv =
        row(style, QStringList{"setup", "opponent", "machines", "seed", "game", "share_won",
                               "spread", "became_unbeatable", "share_unbeatable"} +
                       onlyIf(hasDraws, {"share_drawn"}));
    for (const ExperimentResult& result : results) {
        const Experiment& experiment = result.experiment;
        const QString setup = Keywords::of(experiment.setup);
        const QStringList constant{
            setup.contains(u',') ? u'"' + setup + u'"' : setup, Keywords::of(experiment.opponent),
            QString::number(experiment.machines), QString::number(experiment.seed)};
        ExperimentResult::Stretch stretch;
        double unbeatable = 0;
        for (int game = 1; game <= experiment.games; ++game) {
            if (game % rowsInAStep == 0) {
                co_yield Progress{1.0 * game / experiment.games};
            }
            if (game > stretch.last) {
                stretch = result.stretchAround(game);
            }
            const std::int64_t proved = result.tally.provedByGame[game - 1];
            unbeatable += static_cast<double>(proved);
            csv += row(style,
                       constant +
                           QStringList{QString::number(game),
                                       fraction(style, result.shareWon(game, game)),
                                       fraction(style, stretch.deviation), QString::number(proved),
                                       fraction(style, unbeatable / experiment.machines)} +
                           onlyIf(hasDraws, {fraction(style, result.shareDrawn(game, game))}));
        }
    }
    co_return csv;
}

QByteArray groupsAsCsv(const std::vector<Group>& groups) {
    QByteArray csv = row(CsvStyle::Commas, {"group", "games", "machine_wins", "player_wins",
                                            "draws", "beads_removed", "ways_left"});
    for (const auto& [name, brain] : groups) {
        const Score& score = brain->score();
        csv += row(CsvStyle::Commas,
                   {usersText(name), QString::number(brain->games()), QString::number(score.wins),
                    QString::number(score.losses), QString::number(score.draws),
                    QString::number(brain->jar().count),
                    QString::number(Ways(brain->learner()).toBeatIt())});
    }
    return csv;
}

Steps<QByteArray> classAsCsv(Classroom classroom, CsvStyle style) {
    QByteArray csv = "\xEF\xBB\xBF" + row(style, QStringList{"group", "game", "winner", "moves",
                                                             "beads_removed", "ways_left"} +
                                                     dialHeadings(classroom.setup));
    int rows = 0;
    const int games = classroom.games();
    for (const Group& group : classroom.groups) {
        const SharedBrain& brain = group.brain;
        Replay replay(*brain);
        const Learner& machine = *replay.learner();
        std::int64_t ways = Ways(machine).toBeatIt();
        for (int number = 1; number <= brain->games(); ++number) {
            if (++rows % rowsInAStep == 0) {
                co_yield Progress{1.0 * rows / games};
            }
            const Game& game = brain->gameLog().game(number);
            const Lesson lesson = replay.next();
            int removed = 0;
            for (const BeadChange& change : lesson) {
                removed += std::max(0, -change.amount);
            }
            ways = machine.changedItsBranches(lesson) ? Ways(machine).toBeatIt() : ways;
            csv += row(style, QStringList{usersText(group.name), QString::number(number),
                                          winnerOf(*brain, number),
                                          WrittenGame::write(classroom.setup, game),
                                          QString::number(removed), QString::number(ways)} +
                                  dialFields(replay.learner()));
        }
    }
    co_return csv;
}

} // namespace hexapawn
