#include "app/cli/brains.h"

#include "app/setup_options.h"
#include "core/disk/documents_on_disk.h"
#include "core/formats/keywords.h"

namespace hexapawn {

StoredBrain brainFrom(const Arguments& arguments, const QString& path) {
    if (!path.isEmpty()) {
        refuseSetupOptions(arguments);
    }
    StoredBrain stored =
        path.isEmpty() ? StoredBrain{Brain(readSetup(arguments))} : withFile(path, readBrainFile);
    if (arguments.has("dials")) {
        const Setup& setup = stored.brain.setup();
        if (!setup.hasDials()) {
            throw UsageError("--dials needs --learner dials, or a brain that has dials");
        }
        stored.brain.turnByHand(arguments.parsed("dials", [&](const QString& text) {
            return Keywords::readDials(setup.variant->family(), text);
        }));
    }
    return stored;
}

StoredBrain startingBrain(const Arguments& arguments) {
    return brainFrom(arguments, arguments.has("brain") ? arguments.text("brain") : QString());
}

void refuseBeyondRoom(const Brain& brain, int games) {
    if (const int room = Brain::maxGames - brain.games(); games > room) {
        throw Refusal(QStringLiteral("the limit is 100,000 games, so this brain has room for %1 "
                                     "more; nothing was written")
                          .arg(room));
    }
}

void saveBrain(const QString& path, const StoredBrain& stored) {
    withFile(path, [&](const QString& file) { writeBrainFile(file, stored); });
}

bool wantsCsv(const Arguments& arguments) {
    if (arguments.has("json") && arguments.has("csv")) {
        throw UsageError("give --json or --csv, not both");
    }
    return arguments.has("csv");
}

} // namespace hexapawn
