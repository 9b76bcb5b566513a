#pragma once

#include "ui/model/documents/auto_save.h"
#include "ui/model/documents/undo_history.h"

#include <map>

namespace hexapawn {

/// The life on disk of a brain, a duel or a class. It alone knows what is unsaved, and it keeps a
/// copy of the games that any step of its history would lose.
class Document : public QObject {
    Q_OBJECT

public:
    /// What became of the file that was written over.
    struct OldFile {
        bool hadOtherGames = false; ///< They are recoverable.
        QString unreadableCopy{}; ///< Where its bytes are, if it was no document that we can read.
    };
    using Saved = std::function<void(OldFile)>;

    /// `files` does all work on the user's own files, in order. It must be finished before this
    /// ends.
    Document(UndoHistory& steps, DocumentKind what, const QString& dataFolder, Job& files);

    UndoHistory& history;
    const DocumentKind kind;
    const RecoveryStore recovery;
    AutoSave autoSave;

    /// Brings back the contents from last time, beside the window. `seed` overrides
    /// their generator.
    void restore(std::optional<std::uint64_t> seed = std::nullopt);
    void waitUntilRestored() {
        if (!m_previousFile) {
            autoSave.wait();
        }
    }
    /// True if `restore` found none.
    [[nodiscard]] bool isFirstStart() const { return m_isFirstStart; }

    /// The user's own file, if there is one.
    [[nodiscard]] QString file() const { return *history.file(); }
    [[nodiscard]] bool hasUnsavedGames() const { return !isSaved(history.contents(), file()); }
    /// Whether quitting would lose games, as things stand after the last autosave.
    [[nodiscard]] bool isAtRisk() const;

    /// The new contents belong to no file, so Save cannot put them over the old ones. Throws a
    /// `Refusal` if the old ones cannot be kept.
    void replace(const Change& change);
    /// After `replace`. `contents` are those of the file, even if play has gone on from them.
    void noteOpened(const QString& path, const Contents& contents);

    void save(const QString& path, const Saved& saved, const Job::Refused& refused);
    /// Saves anything, with the same care for what the file held.
    void saveCopy(const QString& path, const Contents& contents, const Saved& saved,
                  const Job::Refused& refused);

    /// Some document has saved that there.
    void noteWritten(const QString& path, const Contents& contents);

signals:
    void wrote(const QString& path, const hexapawn::Contents& contents);
    /// The contents, their file, or whether they are saved.
    void changed();

private:
    [[nodiscard]] bool isSaved(const Contents& contents, const QString& file) const;
    [[nodiscard]] Steps<OldFile> writeOver(QString path, Contents contents) const;
    void followHistory();
    void keepUnlessSaved(const Contents& old, const QString& file);
    void noteChange();

    Job& m_files;
    bool m_isFirstStart = false;
    /// What each file held when we last looked.
    std::map<QString, Contents> m_savedByFile;
    // The history's step before the present one, once it is restored.
    Contents m_previous;
    UndoHistory::File m_previousFile;
};

} // namespace hexapawn
