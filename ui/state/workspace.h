#pragma once

#include "ui/state/player.h"
#include "ui/state/preferences.h"
#include "ui/state/rewind.h"
#include "ui/state/trainer.h"
#include "ui/state/working_copy.h"

namespace hexapawn {

struct Folders {
    QString data;
    QString settings;

    static Folders ofUser();
};

/// Everything behind one window, wired together, and the commands that exchange its brain.
/// Those throw `Refusal`, and then the current brain stays.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const Folders& folders);

    /// Brings back the brain from last time. `seed` overrides its generator.
    void start(std::optional<std::uint64_t> seed);

    void open(const QString& path, std::optional<std::uint64_t> seed = std::nullopt);
    void save(const QString& path);
    void importGames(const QString& path);
    void newMachine(const Setup& setup);
    /// Drops the games after the one that the rewind shows.
    void playOnFromHere();

    void setHandsOn(bool handsOn);
    void setSpeed(Speed speed);

    /// The brain whose games the learning curve shows: all of them, also while looking back.
    [[nodiscard]] const SharedBrain& brainOnCurve() const;

    Preferences preferences;
    Controller controller;
    Stage stage;
    Player player{controller, stage};
    Rewind rewind{controller, stage};
    Trainer trainer{controller, stage};
    Shelf shelf;
    WorkingCopy workingCopy;

signals:
    void speedChanged();

private:
    void keepWorkingCopy();
    void shelveUnsavedGames() const;

    bool m_wantsHandsOn;
};

} // namespace hexapawn
