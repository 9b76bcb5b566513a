#include "core/formats/csv.h"

#include "core/formats/keywords.h"
#include "core/formats/written_game.h"

namespace hexapawn {
namespace {

QByteArray row(const QStringList& fields) {
    return fields.join(u',').toUtf8() + "\r\n";
}

QString fraction(double value) {
    return QString::number(value, 'f', 6);
}

} // namespace

std::optional<QByteArray> gamesAsCsv(const Brain& brain, const std::function<bool(int)>& goOn) {
    QByteArray csv = row({"game", "winner", "ending", "turns", "moves", "learning", "beads_removed",
                          "beads_added", "chance_random", "chance_best", "unbeatable"});
    const Variant& variant = *brain.setup().variant;
    Machine machine(brain.setup());
    Odds odds = oddsOf(machine);
    for (int number = 1; number <= brain.games(); ++number) {
        if (number % 100 == 0 && !goOn(number)) {
            return std::nullopt;
        }
        const Game& game = brain.history().game(number);
        int removed = 0;
        int added = 0;
        for (const BeadChange& change : machine.learn(game)) {
            (change.amount < 0 ? removed : added) += std::abs(change.amount);
        }
        if (removed + added > 0) {
            odds = oddsOf(machine);
        }
        const bool unbeatable = number >= brain.provedIn().value_or(number + 1);
        static constexpr std::array winners{"player", "draw", "machine"};
        csv += row(
            {QString::number(number), winners.at(static_cast<int>(brain.valueOfGame(number))),
             game.resigned() ? "resigned"
                             : variant.notation().endingWord(variant.graph().code(game.position())),
             QString::number(game.turns()), WrittenGame::write(variant, game),
             game.teaches() ? "on" : "paused", QString::number(removed), QString::number(added),
             fraction(odds.againstRandom.win), fraction(odds.againstBest.win),
             unbeatable ? "yes" : "no"});
    }
    return csv;
}

QByteArray experimentsAsCsv(const std::vector<ExperimentResult>& results) {
    QByteArray csv = row({"setup", "opponent", "machines", "seed", "game", "share_won", "spread",
                          "became_unbeatable", "share_unbeatable"});
    for (const ExperimentResult& result : results) {
        const Experiment& experiment = result.experiment;
        const QStringList constant{
            Keywords::of(experiment.setup), Keywords::of(experiment.opponent),
            QString::number(experiment.machines), QString::number(experiment.seed)};
        ExperimentResult::Stretch stretch;
        double unbeatable = 0;
        for (int game = 1; game <= experiment.games; ++game) {
            if (game > stretch.last) {
                stretch = result.stretchAround(game);
            }
            const std::int64_t proved = result.tally.provedByGame[game - 1];
            unbeatable += static_cast<double>(proved);
            csv += row(constant + QStringList{QString::number(game),
                                              fraction(result.shareWon(game, game)),
                                              fraction(stretch.deviation), QString::number(proved),
                                              fraction(unbeatable / experiment.machines)});
        }
    }
    return csv;
}

} // namespace hexapawn
