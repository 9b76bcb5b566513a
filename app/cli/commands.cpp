#include "app/cli/commands.h"

#include "app/cli/brains.h"
#include "app/cli/duel_command.h"
#include "app/cli/reports.h"
#include "app/cli/written_commands.h"
#include "app/setup_options.h"
#include "core/disk/disk.h"
#include "core/formats/csv.h"
#include "core/formats/keywords.h"
#include "core/play/training.h"
#include "core/written/written_game.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRandomGenerator>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hexapawn {
namespace {

bool standardErrorIsTerminal() {
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

OpponentKind opponentFrom(const Arguments& arguments) {
    return arguments.parsed("opponent", Keywords::read<OpponentKind>);
}

ExitCode show(const Arguments& arguments) {
    if (arguments.files().contains(QString()) ||
        (arguments.has("brain") && !arguments.files().isEmpty())) {
        throw UsageError("name one brain file, or none for a new machine");
    }
    const StoredBrain stored = arguments.files().isEmpty()
                                   ? startingBrain(arguments)
                                   : brainFrom(arguments, arguments.files().constFirst());
    printReport(arguments, stored.brain);
    return Success;
}

QString whyStopped(TrainingEnd end, const Brain& brain) {
    if (end == TrainingEnd::Hopeless) {
        return describe(unbeatabilityOf(brain.learner()));
    }
    const bool isUncertain = unbeatabilityOf(brain.learner()) == Unbeatability::Uncertain;
    return explain(end == TrainingEnd::GameLimit ? CannotPlay::GameLimit
                                                 : CannotPlay::FirstBoxesEmpty) +
           (isUncertain ? " A machine with dials may never be unbeatable." : "");
}

ExitCode train(const Arguments& arguments) {
    if (arguments.has("games") == arguments.has("until-unbeatable")) {
        throw UsageError("give either --games N or --until-unbeatable");
    }
    TrainingPlan plan{opponentFrom(arguments), std::nullopt};
    if (arguments.has("games")) {
        plan.games = arguments.number("games", 0, Brain::maxGames);
    }
    const QString out = arguments.text("out");
    const Generator generator = arguments.generator();
    StoredBrain start = startingBrain(arguments);
    if (arguments.has("seed") || !arguments.has("brain")) {
        start.generator = generator;
    }
    refuseBeyondRoom(start.brain, plan.games.value_or(0));

    Training training(start.brain, start.generator, plan);
    const TrainingEnd end = training.playToEnd();
    saveBrain(out, {training.brain(), training.generator()});
    printLine(summaryOfGames(start.brain, training.brain()));
    if (end == TrainingEnd::Done) {
        return Success;
    }
    printError(
        (plan.games ? "Training stopped early. " : "The machine did not become unbeatable. ") +
        whyStopped(end, training.brain()) + " The brain was saved as it stands.");
    return GoalNotReached;
}

ExitCode experiment(const Arguments& arguments) {
    const bool asCsv = wantsCsv(arguments);
    const Experiment plan{readSetup(arguments), opponentFrom(arguments),
                          arguments.number("machines", 1, Experiment::maxMachines),
                          arguments.number("games", 1, Brain::maxGames),
                          arguments.seed().value_or(QRandomGenerator::system()->generate())};
    const int threads = arguments.has("threads")
                            ? arguments.number("threads", 1, Experiment::maxThreads)
                            : Experiment::maxThreads;
    const bool isWatched = standardErrorIsTerminal();
    auto run = runExperiment(plan, threads);
    for (int shown = 0; run.step();) {
        if (const auto percent = static_cast<int>(100 * run.progress().share);
            isWatched && percent > shown) {
            shown = percent;
            std::fprintf(stderr, "\rPlaying: %3d%%", percent);
        }
    }
    const ExperimentResult result = run.result();
    if (isWatched) {
        std::fputs("\r             \r", stderr);
    }
    if (asCsv) {
        print(experimentsAsCsv({result}).result());
    } else {
        printReport(arguments, result);
    }
    return Success;
}

ExitCode solveGame(const Arguments& arguments) {
    const Variant* variant = readVariant(arguments);
    if (!arguments.has("position")) {
        if (arguments.has("to-move")) {
            throw UsageError("--to-move needs --position");
        }
        printReport(arguments, solve(variant));
        return Success;
    }
    std::optional<Side> toMove;
    if (arguments.has("to-move")) {
        toMove = arguments.parsed(
            "to-move", [&](const QString& word) { return Keywords::readSide(*variant, word); });
    }
    const auto found = findPosition(readVariants(arguments), arguments.text("position"), toMove);
    if (found.empty()) {
        throw UsageError(
            "--position: " + inQuotes(arguments.text("position")) + " cannot come up in " +
            (variant->isInvented() ? "this game" : "a game of " + variant->family().keyword) +
            (toMove ? " with that side to move" : "") + "; the start is written " +
            variant->textOf(PositionId::Start) +
            (arguments.has("game") || variant->isInvented() ? ""
                                                            : ", and other games need --game"));
    }
    if (found.size() > 1) {
        throw UsageError("either side can be to move in that position; add --to-move");
    }
    printReport(arguments, found.front());
    return Success;
}

} // namespace

std::vector<Command> commands() {
    using Options = QList<QCommandLineOption>;
    constexpr int anyNumber = std::numeric_limits<int>::max();
    const QCommandLineOption json("json", "Print JSON.");
    const QCommandLineOption brain("brain", "Start from this brain instead of a new machine.",
                                   "IN");
    const QCommandLineOption dials(
        "dials", "First set the dials by hand, such as captures=1,edge=-2; the others go to 0.",
        "LIST");
    const QCommandLineOption out("out", "Write the brain to this file.", "OUT");
    const QCommandLineOption opponent("opponent", "random, perfect or coach.", "NAME");
    const QCommandLineOption games("games", "How many games, up to 100000.", "N");
    const QCommandLineOption seed("seed", "The same seed gives the same result.", "S");
    return {
        {"show", "[BRAIN] [--json]",
         "Print the boxes or dials and the odds of a brain, or of a new machine.", 1,
         Options{json, dials, {"brain", "The same as BRAIN.", "IN"}} + setupOptions(), show},
        {"replay", "GAMES... [--brain IN] [--pool] --out OUT",
         "Learn from games that were written down, one a line, such as: a1-a2 b3-b2 c1-c2",
         anyNumber,
         Options{brain, dials, {"pool", "Pass over games whose bead has already gone."}, out} +
             setupOptions(),
         replay},
        {"compare", "FILE... [--json | --csv]",
         "List each group's games, wins, beads and ways left, from written games, brains or "
         "classes.",
         anyNumber, Options{json, {"csv", "Print a row for each group."}} + setupOptions(),
         compare},
        {"train",
         "[--brain IN] --opponent NAME (--games N | --until-unbeatable) [--seed S] --out OUT",
         "Let the machine play a computer opponent. Exits with 3 if it stops short of its goal.", 0,
         Options{brain,
                 dials,
                 opponent,
                 games,
                 {"until-unbeatable", "Play until it is proved unbeatable."},
                 seed,
                 out} +
             setupOptions(),
         train},
        {"experiment",
         "--machines M --games N --opponent NAME [--seed S] [--threads T] [--json | --csv]",
         "Train many new machines and report how they learned.", 0,
         Options{{"machines", "How many machines, up to 100000000.", "M"},
                 games,
                 opponent,
                 seed,
                 {"threads", "The most threads to use; one for each core if not given.", "T"},
                 json,
                 {"csv", "Print a row for each game number."}} +
             setupOptions(),
         experiment},
        {"duel", "[--first IN] [--second IN] --games N [--seed S] --out-first A --out-second B",
         "Let two machines play each other; both learn. Exits with 3 if one cannot go on.", 0,
         Options{{"first", "The brain that moves first, instead of a new machine.", "IN"},
                 {"second", "The brain that moves second.", "IN"},
                 games,
                 seed,
                 {"out-first", "Write the first brain to this file.", "A"},
                 {"out-second", "Write the second brain to this file.", "B"}} +
             setupOptionsForBothSides(),
         duel},
        {"solve", "[--game GAME] [--board FILESxRANKS] [--position P [--to-move SIDE]] [--json]",
         "Count a game's positions, games and boxes, or value a position's moves, by perfect play.",
         0,
         gameOptions() +
             Options{{"position", "Such as BBB/W../.WW; with --game, X../.O./... or 7.", "P"},
                     {"to-move", "first or second; in Hexapawn also white or black.", "SIDE"},
                     json},
         solveGame}};
}

} // namespace hexapawn
