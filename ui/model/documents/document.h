#pragma once

#include "ui/model/documents/undo_history.h"
#include "ui/model/documents/working_copy.h"

#include <QHash>

namespace hexapawn {

/// The brain's life on disk. It alone knows what is unsaved, and keeps a copy of whatever a
/// command would destroy. Commands throw `Refusal`, and then brain and file stay as they are.
class Document : public QObject {
    Q_OBJECT

public:
    /// What became of the brain that was replaced.
    enum class OldBrain : std::uint8_t { NothingToKeep, Recoverable };
    /// What became of the file that was written over.
    struct OldFile {
        bool hadOtherGames = false; ///< They are recoverable.
        QString unreadableCopy{};   ///< Where its bytes are, if it was no brain that we can read.
    };

    Document(UndoHistory& history, const QString& dataFolder);

    /// Brings back the brain from last time. `seed` overrides its generator.
    void restore(std::optional<std::uint64_t> seed);

    /// True if `restore` found none.
    [[nodiscard]] bool isFirstStart() const { return m_isFirstStart; }

    /// The user's own file for the brain, if it has one.
    [[nodiscard]] QString file() const { return m_history.file(); }
    [[nodiscard]] bool hasUnsavedGames() const;

    /// A brain from the recovery store gets no `file`.
    OldBrain open(const QString& path, std::optional<std::uint64_t> seed = std::nullopt);
    OldFile save(const QString& path);
    /// Saves any brain, with the same care for what the file held.
    OldFile write(const QString& path,
                  const StoredBrain& stored) const; // NOLINT(modernize-use-nodiscard)
    /// The other brain belongs to no file, so Save cannot put it over this one.
    OldBrain replace(const Transition& transition);

    RecoveryStore recovery;
    WorkingCopy workingCopy;

signals:
    /// The brain, its file, or whether it is saved.
    void changed();

private:
    void noteSaved(const QString& file);
    void keepWorkingCopy();
    [[nodiscard]] OldFile keepContentOf(const QString& path, const Brain& successor) const;

    UndoHistory& m_history;
    bool m_isFirstStart = false;
    /// What each file held when we last looked.
    QHash<QString, SharedBrain> m_savedByFile;
};

} // namespace hexapawn
