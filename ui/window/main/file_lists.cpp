#include "ui/window/main/file_lists.h"

#include "core/disk/disk.h"
#include "ui/games/presentation.h"
#include "ui/look/words/names.h"
#include "ui/model/work/browser.h"

#include <QDir>
#include <QMenu>

namespace hexapawn {

void FileLists::addRecent(QMenu& parent, const Workspace& workspace, FileCommands& files) {
    QMenu* menu = parent.addMenu(tr("Open &recent"));
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &workspace, &files] {
        menu->clear();
        for (const QString& path : workspace.settings.recentFiles()) {
            menu->addAction(QDir::toNativeSeparators(path)
                                .replace(u'&', QStringLiteral("&&"))
                                .replace(u'\t', u' '),
                            menu, [&files, path] { files.open({path}); });
        }
        if (menu->isEmpty()) {
            menu->addAction(tr("No files yet"))->setEnabled(false);
        }
    });
}

QString FileLists::describe(const RecoveryStore::Entry& entry) {
    const QString time = QLocale().toString(entry.time, QLocale::ShortFormat);
    if (entry.kind == DocumentKind::Class && entry.games == 0) {
        return tr("A class, put aside %1").arg(time);
    }
    const QStringList byKind{
        entry.isFromADuel ? tr("%1, from a duel on %2") : tr("A brain with %1, put aside %2"),
        tr("A duel with %1, put aside %2"), tr("A class with %1, put aside %2")};
    QString text = byKind.at(static_cast<int>(entry.kind)).arg(Names::games(entry.games), time);
    if (entry.invention) {
        text +=
            " (" + (entry.invention->isEmpty() ? tr("an invented game") : *entry.invention) + ')';
    } else if (entry.setup && (entry.isFromADuel || entry.setup != Setup())) {
        const GameWords& words = wordsOf(*entry.setup);
        text += " (" +
                (entry.kind == DocumentKind::Duel ? words.variantName()
                                                  : Names::of(*entry.setup, words).join(u", ")) +
                ')';
    }
    return text;
}

void FileLists::addRecoverable(QMenu& parent, Workspace& workspace, FileCommands& files) {
    // Begun one menu earlier, so that it is usually over in time.
    QObject::connect(&parent, &QMenu::aboutToShow, &parent, [&workspace] {
        for (Document* document : workspace.documents()) {
            document->autoSave.collectClosedWindows();
        }
    });
    QMenu* menu = parent.addMenu(tr("Reco&ver"));
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &workspace, &files] {
        // A browser has no dialog for its own storage.
        const int mostShown = Browser::current() != nullptr ? INT_MAX : 15;
        menu->clear();
        for (Document* document : workspace.documents()) {
            document->autoSave.waitForRecoveryCopies();
        }
        const RecoveryStore& store = workspace.brainDocument.recovery;
        const auto entries = store.entries();
        for (const RecoveryStore::Entry& entry : entries.mid(0, mostShown)) {
            menu->addAction(describe(entry), menu, [&files, entry] { files.open({entry.path}); });
        }
        if (entries.size() > mostShown) {
            menu->addAction(tr("Older brains and duels…"), menu,
                            [&] { files.chooseFile(store.folderFor(DocumentKind::Brain)); });
            menu->addAction(tr("Older classes…"), menu,
                            [&] { files.chooseFile(store.folderFor(DocumentKind::Class)); });
        } else if (entries.isEmpty()) {
            menu->addAction(tr("No unsaved games have been replaced"))->setEnabled(false);
        }
        if (const Browser* browser = Browser::current()) {
            for (const QFileInfo& file : store.unreadableFiles()) {
                menu->addAction(
                    tr("Download the unreadable file of %1")
                        .arg(QLocale().toString(file.lastModified(), QLocale::ShortFormat)),
                    menu, [file, browser] {
                        Disk::write(QDir(browser->fileFolder()).filePath(file.fileName()),
                                    Disk::read(file.filePath()));
                    });
            }
        }
    });
}

} // namespace hexapawn
