#pragma once

#include "app/arguments.h"
#include "app/cli/reports.h"

#include <QJsonDocument>

namespace hexapawn {

// What the commands share: reading and saving brains, and printing reports.

/// The brain in `path` or, if that is empty, a new one as the options describe it.
StoredBrain brainFrom(const Arguments& arguments, const QString& path);
/// That of `--brain`, or a new one.
StoredBrain startingBrain(const Arguments& arguments);
/// Throws a `Refusal` unless it can play that many more games.
void refuseBeyondRoom(const Brain& brain, int games);
void saveBrain(const QString& path, const StoredBrain& stored);

void printReport(const Arguments& arguments, const auto& subject) {
    if (arguments.has("json")) {
        print(QJsonDocument(jsonReport(subject)).toJson());
    } else {
        printLine(textReport(subject));
    }
}

/// Throws a `UsageError` if JSON is wanted too.
bool wantsCsv(const Arguments& arguments);

} // namespace hexapawn
