#pragma once

#include "core/machine/brain.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace hexapawn {

/// Where a window was with a brain. Only working copies have one.
struct Bookmark {
    /// The user's own file for the brain, if it has one, and whether that holds all its games.
    QString file;
    bool isSaved = false;
    /// The unfinished game on the board.
    Game game{};
};

struct StoredBrain {
    Brain brain{};
    Generator generator{};
    std::optional<Bookmark> bookmark{};
};

/// The `.hexapawn` format; see docs/files.md. Reading and saving throw `Refusal`.
class BrainFile {
    Q_DECLARE_TR_FUNCTIONS(BrainFile)

public:
    /// The newest. A brain is written in the oldest that can hold it.
    static constexpr int version = 2;
    /// Of a file's JSON.
    static constexpr int mostEntries = 3 * Brain::maxGames;

    static StoredBrain load(const QString& path);
    static void save(const QString& path, const StoredBrain& stored);

    static StoredBrain read(const QString& text);
    static StoredBrain fromJson(const QJsonObject& root);
    static QByteArray write(const StoredBrain& stored);

private:
    static void checkKind(const QJsonObject& root);

    static Generator readGenerator(const QJsonValue& value);

    static std::optional<Bookmark> readBookmark(const Machine& machine, const QJsonValue& value);
    static void checkBeads(const Machine& machine, const QJsonObject& boxes);
    static void checkBox(const Machine& machine, BoxId box, QJsonObject beads);
};

} // namespace hexapawn
