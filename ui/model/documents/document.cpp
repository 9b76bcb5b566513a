#include "ui/model/documents/document.h"

#include "core/base/refusal.h"

#include <QRandomGenerator>

namespace hexapawn {
namespace {

/// Goes on with the game that was on the board, if it is the player's turn in it.
Transition resume(const StoredBrain& stored) {
    Session session(std::make_shared<const Brain>(stored.brain), stored.generator);
    session.game = stored.bookmark.value_or(Bookmark()).game;
    const bool awaitsPlayer =
        !session.game.isOver() && !stored.brain.standstill() && !session.movesByItself();
    return awaitsPlayer ? Transition{session} : startGame(session);
}

std::optional<StoredBrain> brainIn(const QString& file) {
    try {
        return QFileInfo(file).isFile() ? std::optional(BrainFile::load(file)) : std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

/// Whether `brain` has all of `earlier` in its past.
bool includes(const Brain& brain, const Brain& earlier) {
    return earlier.games() == 0 ||
           (brain.setup() == earlier.setup() &&
            brain.history().commonGames(earlier.history()) == earlier.games());
}

} // namespace

Document::Document(UndoHistory& history, const QString& dataFolder)
    : recovery(dataFolder), workingCopy(dataFolder, recovery), m_history(history) {
    connect(&history, &UndoHistory::changed, this, &Document::changed);
}

void Document::restore(std::optional<std::uint64_t> seed) {
    const auto last = workingCopy.restore();
    m_isFirstStart = !last;
    StoredBrain stored =
        last.value_or(StoredBrain{Brain(), Generator(QRandomGenerator::system()->generate64())});
    workingCopy.collectClosedWindows();
    if (seed) {
        stored.generator = Generator(*seed);
    }
    m_history.begin(resume(stored));
    const Bookmark bookmark = stored.bookmark.value_or(Bookmark());
    m_history.setFile(bookmark.file);
    if (bookmark.isSaved && !bookmark.file.isEmpty()) {
        m_savedByFile[bookmark.file] = m_history.session().brain();
    }
    emit changed();
    // Only from here on: merely starting must not make this the brain that was changed last.
    connect(this, &Document::changed, this, &Document::keepWorkingCopy);
}

bool Document::hasUnsavedGames() const {
    const Brain& brain = m_history.brain();
    const SharedBrain saved = m_savedByFile.value(file());
    return saved ? saved->setup() != brain.setup() || saved->history() != brain.history()
                 : brain.games() > 0;
}

void Document::noteSaved(const QString& file) {
    m_history.setFile(file);
    m_savedByFile[file] = m_history.session().brain();
    emit changed();
}

void Document::keepWorkingCopy() {
    const Session& session = m_history.session();
    workingCopy.schedule(
        {m_history.brain(), session.generator,
         Bookmark{file(), !hasUnsavedGames(), session.game.isOver() ? Game() : session.game}});
}

Document::OldBrain Document::replace(const Transition& transition) {
    // Another window or program may have written the file in the meantime.
    const auto onDisk = brainIn(file());
    m_savedByFile[file()] = onDisk ? std::make_shared<const Brain>(onDisk->brain) : nullptr;
    const bool needsKeeping = hasUnsavedGames() && m_history.brain().games() > 0;
    try {
        if (needsKeeping) {
            recovery.keep(m_history.brain(), m_history.session().generator);
        }
    } catch (const Refusal& refusal) {
        throw Refusal(tr("the current brain would be lost: no copy can be kept in %1, because %2. "
                         "Save it to a file first.")
                          .arg(QDir::toNativeSeparators(recovery.folder()), refusal.message()));
    }
    m_history.replace(transition);
    return needsKeeping ? OldBrain::Recoverable : OldBrain::NothingToKeep;
}

Document::OldBrain Document::open(const QString& path, std::optional<std::uint64_t> seed) {
    const StoredBrain stored = BrainFile::load(path);
    const OldBrain old = replace(startGame(Session(std::make_shared<const Brain>(stored.brain),
                                                   seed ? Generator(*seed) : stored.generator)));
    if (const QFileInfo info(path); info.absoluteDir() != QDir(recovery.folder())) {
        noteSaved(info.absoluteFilePath());
    }
    return old;
}

Document::OldFile Document::keepContentOf(const QString& path, const Brain& successor) const {
    const auto stored = brainIn(path);
    if (!stored) {
        const QFileInfo info(path);
        return {.unreadableCopy =
                    info.isFile() && info.size() > 0 ? recovery.keepUnreadable(path) : QString()};
    }
    if (includes(successor, stored->brain)) {
        return {};
    }
    recovery.keep(stored->brain, stored->generator);
    return {.hadOtherGames = true};
}

Document::OldFile Document::write(const QString& path, const StoredBrain& stored) const {
    OldFile old;
    try {
        old = keepContentOf(path, stored.brain);
    } catch (const Refusal& refusal) {
        throw Refusal(tr("the file holds something else, and no copy of that can be kept, because "
                         "%1. Choose another name.")
                          .arg(refusal.message()));
    }
    BrainFile::save(path, stored);
    return old;
}

Document::OldFile Document::save(const QString& path) {
    OldFile old = write(path, {m_history.brain(), m_history.session().generator});
    noteSaved(QFileInfo(path).absoluteFilePath());
    return old;
}

} // namespace hexapawn
