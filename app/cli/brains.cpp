#include "app/cli/brains.h"

#include "app/setup_options.h"
#include "core/disk/documents_on_disk.h"

namespace hexapawn {

StoredBrain brainFrom(const Arguments& arguments, const QString& path) {
    if (path.isEmpty()) {
        return {Brain(readSetup(arguments))};
    }
    refuseSetupOptions(arguments);
    return withFile(path, readBrainFile);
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
