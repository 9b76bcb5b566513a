#pragma once

#include "tests/support/games.h"
#include "ui/model/workspace/workspace.h"

namespace hexapawn::test {

/// What stands behind a window, with no window. The speed is instant.
struct ModelFixture : Workspace {
    /// Starts as the program does with that data folder.
    explicit ModelFixture(const QString& dataFolder, std::optional<std::uint64_t> seed = 0);

    [[nodiscard]] const Brain& brain() const { return history.brain(); }
    [[nodiscard]] const Scene& scene() const { return playback.scene(); }
    void use(const Brain& brain, std::uint64_t seed = 0);
    /// Makes White's moves in `game`.
    void play(const QString& game);
    // Both wait, and throw a `Refusal`.
    void open(const QString& path);
    Document::OldFile save(const QString& path);
    /// Of each copy in the recovery store once all is on disk, fewest first.
    QList<int> gamesToRecover();
};

} // namespace hexapawn::test
