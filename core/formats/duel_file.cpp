#include "core/formats/duel_file.h"

#include "core/formats/brain_file.h"
#include "core/formats/dials_json.h"
#include "core/formats/games_json.h"
#include "core/formats/setup_json.h"
#include "core/formats/strict_json.h"
#include "core/play/duel.h"
#include "core/written/written_game.h"

namespace hexapawn {
namespace {

const char* keyOf(Side side) {
    return side == Side::First ? "first" : "second";
}

} // namespace

Steps<QByteArray> DuelFile::write(Session duel, QByteArray bookmark) {
    const SharedBrain first = duel.brain();
    const int shared = scoreBetween(*first, *duel.machineAt(Side::Second)->brain).games();
    const bool isNewest = std::ranges::any_of(bothSides, [&](Side side) {
        return SetupJson::needsNewestFormat(duel.machineAt(side)->brain->setup());
    });
    QByteArray json =
        headOf(format, isNewest ? 2 : 1) + BrainFile::writeGenerator(duel.generator) + bookmark;
    for (const Side side : bothSides) {
        const SharedBrain brain = duel.machineAt(side)->brain;
        const Brain seated = brain->after(brain->games() - shared);
        auto games = GamesJson::writeGames(seated, "   ");
        co_yield games;
        json += "\n  \"" + QByteArray(keyOf(side)) + R"(": {"setup": )" +
                compact(SetupJson::write(seated.setup())) + ',' +
                GamesJson::writeNotes(seated, "   ") + GamesJson::writeHandTurns(*brain, "   ") +
                games.result() + "},";
    }
    auto games = GamesJson::writeGames(*first, "  ", first->games() - shared + 1);
    co_yield games;
    co_return json + games.result() + "\n}\n";
}

Steps<Session> DuelFile::read(QJsonObject root) {
    std::vector<Brain> seated;
    for (const Side side : bothSides) {
        try {
            const QJsonObject machine = StrictJson::object(root.value(keyOf(side)));
            const Setup setup = member(machine, "setup", SetupJson::read);
            if (setup.side != side ||
                (!seated.empty() && setup.variant != seated[0].setup().variant)) {
                throw Refusal(tr("this machine is made for another side or another game"));
            }
            auto games = GamesJson::read(DialsJson::newBrain(setup, machine), machine);
            co_yield games;
            seated.push_back(games.result());
        } catch (const Refusal& refusal) {
            throw refusal.at(keyOf(side));
        }
    }

    auto games = GamesJson::read(seated[0], root);
    co_yield games;
    const Brain first = games.result();
    Brain& second = seated[1];
    constexpr int gamesInAStep = 500;
    for (int number = 1; number <= first.games() - seated[0].games(); ++number) {
        if (number % gamesInAStep == 0) {
            co_yield games.progress();
        }
        const Game& game = first.gameLog().game(seated[0].games() + number);
        const WrittenGame::Fit fit = WrittenGame::fit(second.learner(), game);
        if (second.cannotPlay() || !fit.objection.isEmpty() || fit.game.moves() != game.moves()) {
            throw Refusal(tr("the second machine cannot have played game %1").arg(number));
        }
        second.record(game);
    }
    DialsJson::checkHandTurns(first);
    DialsJson::checkHandTurns(second);
    co_return duelOf(first, second, member(root, "generator", BrainFile::readGenerator));
}

} // namespace hexapawn
