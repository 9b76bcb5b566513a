#pragma once

#include "core/base/steps.h"
#include "core/machine/brain.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace hexapawn {

struct StoredBrain {
    Brain brain{};
    Generator generator{};
};

/// The `.hexapawn` format; see docs/files.md. `DocumentFile` tells it from the other formats.
class BrainFile {
    Q_DECLARE_TR_FUNCTIONS(BrainFile)

public:
    static constexpr const char* format = "hexapawn-brain";
    /// The newest. A brain is written in the oldest that can hold it.
    static constexpr int version = 3;

    /// Throws `Refusal`.
    static Steps<StoredBrain> read(QJsonObject root);
    /// `bookmark` is a further member with its comma, or empty.
    static Steps<QByteArray> write(StoredBrain stored, QByteArray bookmark);

    // The member `generator`, which a duel has too.
    static Generator readGenerator(const QJsonValue& value);
    static QByteArray writeGenerator(Generator generator);

private:
    static void checkDials(const Brain& brain, const QJsonValue& value);
    static void checkBeads(const Machine& machine, const QJsonObject& boxes);
    static void checkBox(const Machine& machine, BoxId box, QJsonObject beads);
};

} // namespace hexapawn
