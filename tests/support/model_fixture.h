#pragma once

#include "tests/support/games.h"
#include "ui/model/documents/document.h"
#include "ui/model/play/play_input.h"
#include "ui/model/play/play_model.h"
#include "ui/model/play/rewind.h"
#include "ui/model/play/trainer.h"

namespace hexapawn::test {

/// What stands behind a window, with no window. The speed is instant.
struct ModelFixture : PlayModel {
    /// Starts as the program does with that data folder.
    explicit ModelFixture(const QString& dataFolder, std::optional<std::uint64_t> seed = 0);

    [[nodiscard]] const Brain& brain() const { return history.brain(); }
    [[nodiscard]] const Scene& scene() const { return playback.scene(); }
    void use(const Brain& brain, std::uint64_t seed = 0);
    /// Makes White's moves in `game`.
    void play(const QString& game);

    Document document;
};

} // namespace hexapawn::test
