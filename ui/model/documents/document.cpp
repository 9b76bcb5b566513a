#include "ui/model/documents/document.h"

#include "core/disk/documents_on_disk.h"

#include <QRandomGenerator>

namespace hexapawn {

Document::Document(UndoHistory& steps, DocumentKind what, const QString& dataFolder, Job& files)
    : history(steps), kind(what), recovery(dataFolder), autoSave(dataFolder, what), m_files(files) {
}

void Document::restore(std::optional<std::uint64_t> seed) {
    autoSave.restore([this, seed](const std::optional<StoredDocument>& last) {
        m_isFirstStart = !last;
        const StoredDocument stored = last.value_or(StoredDocument{history.contents()});
        if (const auto* found = std::get_if<Session>(&stored.contents)) {
            Session session = *found;
            if (seed || m_isFirstStart) {
                session.generator =
                    Generator(seed.value_or(QRandomGenerator::system()->generate64()));
            }
            // Starting the program must teach nothing, even where the machine's first move ends the
            // game.
            history.begin(resume(session, false));
        } else {
            history.begin(std::get<Classroom>(stored.contents));
        }
        const Bookmark bookmark = stored.bookmark.value_or(Bookmark());
        *history.file() = bookmark.file;
        if (bookmark.isSaved && !bookmark.file.isEmpty()) {
            m_savedByFile.insert_or_assign(bookmark.file, stored.contents);
        }
        m_previous = history.contents();
        m_previousFile = history.file();
        emit changed();
        // Only from here on: merely starting must not make this the document that was changed last.
        connect(&history, &UndoHistory::changed, this, &Document::followHistory);
    });
}

bool Document::isSaved(const Contents& contents, const QString& file) const {
    const auto saved = m_savedByFile.find(file);
    return saved != m_savedByFile.end() ? haveSameGames(saved->second, contents)
                                        : !hasGames(contents);
}

bool Document::isAtRisk() const {
    return !autoSave.trouble().isEmpty() && (hasUnsavedGames() || autoSave.owesRecoveryCopies());
}

void Document::followHistory() {
    // One game of play that is taken back is not worth a copy.
    const bool isSamePlay = kind != DocumentKind::Class && m_previousFile == history.file();
    if (gamesLost(m_previous, history.contents()) > (isSamePlay ? 1 : 0)) {
        keepUnlessSaved(m_previous, *m_previousFile);
    }
    m_previous = history.contents();
    m_previousFile = history.file();
    noteChange();
}

void Document::keepUnlessSaved(const Contents& old, const QString& file) {
    if (!isSaved(old, file)) {
        autoSave.keepForRecovery(old);
        return;
    }
    // Another window or program may have written the file in the meantime.
    m_files.add(
        readDocument(file),
        [this, old](const StoredDocument& found) {
            if (gamesLost(old, found.contents) > 0) {
                autoSave.keepForRecovery(old);
            }
        },
        [this, old](const Refusal& /*refusal*/) { autoSave.keepForRecovery(old); });
}

void Document::noteChange() {
    autoSave.keep({history.contents(), Bookmark{.file = file(), .isSaved = !hasUnsavedGames()}});
    emit changed();
}

void Document::replace(const Change& change) {
    if (!autoSave.trouble().isEmpty() && hasUnsavedGames() &&
        gamesLost(history.contents(), change.contents) > 0) {
        throw Refusal(tr("games would be lost. %1").arg(autoSave.trouble()));
    }
    history.replace(change);
}

void Document::noteOpened(const QString& path, const Contents& contents) {
    if (!recovery.holds(path)) {
        *history.file() = QFileInfo(path).absoluteFilePath();
        m_savedByFile.insert_or_assign(file(), contents);
        noteChange();
    }
}

Steps<Document::OldFile> Document::writeOver(QString path, Contents contents) const {
    co_yield Progress();
    OldFile old;
    if (const QFileInfo info(path); info.isFile() && info.size() > 0) {
        auto reading = readDocument(path);
        co_yield reading;
        std::optional<Contents> found;
        try {
            found = reading.result().contents;
        } catch (const Refusal&) {
            found.reset();
        }
        old.hadOtherGames = found && gamesLost(*found, contents) > 0;
        try {
            if (!found) {
                old.unreadableCopy = recovery.keepUnreadable(path);
            } else if (old.hadOtherGames) {
                auto keeping = recovery.keep(*found);
                co_yield keeping;
                keeping.result();
            }
        } catch (const Refusal& refusal) {
            throw Refusal(tr("the file holds something else, and no copy of that can be kept, "
                             "because %1. Choose another name.")
                              .arg(refusal.message()));
        }
    }
    auto writing = writeDocument(path, {std::move(contents)});
    co_yield writing;
    writing.result();
    co_return old;
}

void Document::saveCopy(const QString& path, const Contents& contents, const Saved& saved,
                        const Job::Refused& refused) {
    m_files.add(
        writeOver(path, contents),
        [this, path, contents, saved](const OldFile& old) {
            saved(old);
            emit wrote(QFileInfo(path).absoluteFilePath(), contents);
        },
        refused);
}

void Document::noteWritten(const QString& path, const Contents& contents) {
    if (const auto known = m_savedByFile.find(path);
        known != m_savedByFile.end() && !haveSameGames(known->second, contents)) {
        known->second = contents;
        noteChange();
    }
}

void Document::save(const QString& path, const Saved& saved, const Job::Refused& refused) {
    // Play goes on meanwhile, so what is saved is what the history holds now.
    saveCopy(
        path, history.contents(),
        [this, path, saved, contents = history.contents(),
         owner = history.file()](const OldFile& old) {
            *owner = QFileInfo(path).absoluteFilePath();
            m_savedByFile.insert_or_assign(*owner, contents);
            noteChange();
            saved(old);
        },
        refused);
}

} // namespace hexapawn
