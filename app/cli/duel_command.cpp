#include "app/cli/duel_command.h"

#include "app/cli/brains.h"
#include "app/setup_options.h"
#include "core/disk/documents_on_disk.h"
#include "core/play/duel.h"
#include "core/play/training.h"

#include <QFileInfo>

namespace hexapawn {

namespace {

QString seatOf(Side side) {
    return side == Side::First ? "first" : "second";
}

std::optional<StoredBrain> givenBrain(const Arguments& arguments, Side side) {
    if (!arguments.has(seatOf(side))) {
        return std::nullopt;
    }
    const QString path = arguments.text(seatOf(side));
    StoredBrain stored = withFile(path, readBrainFile);
    if (stored.brain.setup().side != side) {
        throw Refusal("this machine plays " + seatOf(other(side)) + ", so it cannot be --" +
                      seatOf(side))
            .at(path);
    }
    return stored;
}

Session duelFrom(const Arguments& arguments) {
    if (arguments.has("side")) {
        throw UsageError("--side does not fit a duel, in which a machine plays on each side");
    }
    const auto first = givenBrain(arguments, Side::First);
    const auto second = givenBrain(arguments, Side::Second);
    const auto& given = first ? first : second;
    const Variant* theirs = given ? given->brain.setup().variant : nullptr;
    if (first && second) {
        refuseSetupOptions(arguments);
        if (second->brain.setup().variant->unnamed() != theirs->unnamed()) {
            throw Refusal("the two brains play different games: " + theirs->notation().name() +
                          " and " + second->brain.setup().variant->notation().name());
        }
    }
    const Variant* variant = readVariant(arguments, theirs);
    if (given && variant->unnamed() != theirs->unnamed()) {
        throw UsageError("the options name another game than the brain plays, which is " +
                         theirs->notation().name());
    }
    return duelOf(first ? first->brain.adoptedBy(variant)
                        : Brain(readSetupFor(arguments, variant, Side::First)),
                  second ? second->brain.adoptedBy(variant)
                         : Brain(readSetupFor(arguments, variant, Side::Second)),
                  given && !arguments.has("seed") ? given->generator : arguments.generator());
}

} // namespace

ExitCode duel(const Arguments& arguments) {
    const int games = arguments.number("games", 0, Brain::maxGames);
    const std::array outs{arguments.text("out-first"), arguments.text("out-second")};
    if (QFileInfo(outs[0]).absoluteFilePath() == QFileInfo(outs[1]).absoluteFilePath() ||
        (QFileInfo::exists(outs[0]) && QFileInfo(outs[0]) == QFileInfo(outs[1]))) {
        throw UsageError("--out-first and --out-second name the same file");
    }
    Session session = duelFrom(arguments);
    const auto brainAt = [&](Side side) -> const Brain& { return *session.machineAt(side)->brain; };
    for (const Side side : bothSides) {
        refuseBeyondRoom(brainAt(side), games);
        withFile(outs.at(indexOf(side)), Disk::checkWritable);
    }

    Training training(session, {.games = games});
    training.playToEnd();
    session = training.session();
    const Score score = training.score();
    const QString part =
        brainAt(Side::First).setup().hasDials() || brainAt(Side::Second).setup().hasDials()
            ? "what either has learned."
            : "a bead.";
    QStringList lines{
        QStringLiteral("Games: %1. The first machine won %2, the second won %3, and %4 were drawn.")
            .arg(score.games())
            .arg(score.wins)
            .arg(score.losses)
            .arg(score.draws),
        (isSettled(session) ? "They have settled: no game between them can change "
                            : "They have not settled: a game between them can still change ") +
            part};
    for (const Side side : bothSides) {
        saveBrain(outs.at(indexOf(side)), {brainAt(side), session.generator});
        lines << "The " + seatOf(side) +
                     " machine: " + describe(unbeatabilityOf(brainAt(side).learner()));
    }
    printLine(lines.join('\n'));
    if (score.games() == games) {
        return Success;
    }
    const Side stuck = brainAt(Side::First).cannotPlay() ? Side::First : Side::Second;
    printError("The duel stopped early, because of the " + seatOf(stuck) + " machine. " +
               explain(brainAt(stuck).cannotPlay().value()) +
               " Both brains were saved as they stand.");
    return GoalNotReached;
}

} // namespace hexapawn
