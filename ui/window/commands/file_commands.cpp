#include "ui/window/commands/file_commands.h"

#include "ui/games/presentation.h"
#include "ui/look/words/scene_captions.h"
#include "ui/pages/dialogs/prompts.h"
#include "ui/pages/import/import_dialog.h"

#include <QDir>

namespace hexapawn {

QString FileCommands::usualFolder() const {
    const QString last = m_workspace.settings.recentFiles().value(0);
    return QFileInfo::exists(last) ? QFileInfo(last).absolutePath() : Prompts::documents();
}

void FileCommands::chooseFile(const QString& folder) {
    Prompts::chooseFile(m_window, tr("Open"), Prompts::allOurFiles(),
                        folder.isEmpty() ? usualFolder() : folder,
                        [this](const QString& path) { open({path}); });
}

void FileCommands::open(const QStringList& paths, std::optional<std::uint64_t> seed) {
    m_workspace.files.add(openFiles(paths), [this, seed](const std::vector<OpenedFile>& files) {
        std::vector<Source> written;
        bool hasOpened = false;
        for (const OpenedFile& file : files) {
            if (const auto* source = std::get_if<Source>(&file.found)) {
                written.push_back(*source);
            } else if (!hasOpened) {
                hasOpened = Prompts::attempt(m_window, Prompts::notOpened(file.path),
                                             [&] { putOnShow(file, seed); });
            }
        }
        if (!written.empty() && m_workspace.page() == PageId::Class) {
            m_classroom.addGames(written);
        } else if (!written.empty()) {
            importGames(written);
        }
    });
}

void FileCommands::putOnShow(const OpenedFile& file, std::optional<std::uint64_t> seed) {
    const Contents& contents = file.contents();
    Document& document = m_workspace.show(kindOf(contents));
    const bool oldOneIsKept =
        document.hasUnsavedGames() && gamesLost(document.history.contents(), contents) > 0;
    if (const auto* stored = std::get_if<Session>(&contents)) {
        Session session = *stored;
        session.generator = seed ? Generator(*seed) : stored->generator;
        document.replace(m_workspace.currentPlay()->input.start(session));
    } else {
        document.replace(std::get<Classroom>(contents));
    }
    document.noteOpened(file.path, contents);
    if (!document.file().isEmpty()) {
        m_workspace.settings.noteRecentFile(document.file());
    }
    if (document.kind == DocumentKind::Brain) {
        announceBrain(oldOneIsKept);
    }
}

void FileCommands::announceBrain(bool oldOneIsKept) {
    const Brain& brain = m_workspace.history.brain();
    Caption caption{m_workspace.brainDocument.file().isEmpty() ? tr("Brain recovered")
                                                               : tr("Brain opened"),
                    tr("I have played %Ln game(s).", nullptr, brain.games()), Icon::Open};
    if (oldOneIsKept) {
        caption.text = tr("Your old brain is under File > Recover.");
    } else if (brain.isUnbeatable()) {
        SceneCaptions::poseRiddle(caption, wordsOf(brain.setup()));
    }
    m_workspace.playback.announce(caption);
}

void FileCommands::reportSaved(DocumentKind kind, const QString& path,
                               const Document::OldFile& old) {
    const QString name = QFileInfo(path).fileName();
    if (PlayModel* play = m_workspace.currentPlay();
        play != nullptr && kind != DocumentKind::Class) {
        play->playback.say(Caption{
            kind == DocumentKind::Duel ? tr("Duel saved") : tr("Brain saved"),
            old.hadOtherGames ? tr("The file's other games are under File > Recover.") : name,
            Icon::Save});
    }
    if (!old.unreadableCopy.isEmpty()) {
        Prompts::warn(m_window, tr("“%1” is saved. What the file held before could not be read, "
                                   "and is kept, unchanged, as %2")
                                    .arg(name, QDir::toNativeSeparators(old.unreadableCopy)));
    }
}

void FileCommands::saveTo(Document& document, const QString& path) {
    document.save(
        path,
        [this, path, kind = document.kind](const Document::OldFile& old) {
            m_workspace.settings.noteRecentFile(QFileInfo(path).absoluteFilePath());
            reportSaved(kind, path, old);
        },
        Prompts::reporter(m_window, Prompts::notSaved(path)));
}

void FileCommands::save() {
    if (Document& document = *m_workspace.currentDocument(); document.file().isEmpty()) {
        saveAs();
    } else {
        saveTo(document, document.file());
    }
}

void FileCommands::saveAs() {
    Document& document = *m_workspace.currentDocument();
    const auto ofKind = [&](const QStringList& words) {
        return words.at(static_cast<int>(document.kind));
    };
    const FileKind files = Prompts::filesOf(document.kind);
    const QString name = ofKind({tr("brain"), tr("duel"), tr("class")}) + u'.' + files.suffix;
    Prompts::saveFile(
        m_window, ofKind({tr("Save the brain"), tr("Save the duel"), tr("Save the class")}), files,
        document.file().isEmpty() ? QDir(usualFolder()).filePath(name) : document.file(),
        [this, &document](const QString& path) { saveTo(document, path); });
}

void FileCommands::importGames(const std::vector<Source>& sources) {
    m_workspace.show(PageId::Machine);
    m_workspace.trainer.stop();
    auto* dialog = new ImportDialog(m_workspace.history.contents(), m_window);
    QObject::connect(&m_workspace.history, &UndoHistory::changed, dialog,
                     [this, dialog] { dialog->setTarget(m_workspace.history.contents()); });
    QObject::connect(dialog, &QDialog::accepted, dialog, [this, dialog] {
        m_workspace.show(PageId::Machine);
        m_workspace.input.learn(dialog->outcome().result.groups.front().brain);
    });
    QObject::connect(dialog, &ImportDialog::classWanted, dialog,
                     [this](const std::vector<Source>& texts) { m_classroom.addGames(texts); });
    Prompts::open(dialog);
    dialog->addSources(sources);
}

void FileCommands::openIntoDuel(Side side) {
    const auto seat = [this, side](const Contents& contents) {
        DocumentFile::expect(DocumentKind::Brain, contents);
        const SharedBrain brain = std::get<Session>(contents).brain();
        if (brain->setup().side != side) {
            throw Refusal(tr("this machine plays the other side; open it there"));
        }
        m_machine.seatInDuel(*brain);
    };
    Prompts::chooseFile(m_window, tr("Open a brain"), Prompts::filesOf(DocumentKind::Brain),
                        usualFolder(), [this, seat](const QString& path) {
                            m_workspace.files.add(
                                openFiles({path}),
                                [this, seat, path](const std::vector<OpenedFile>& files) {
                                    Prompts::attempt(m_window, Prompts::notOpened(path),
                                                     [&] { seat(files.front().contents()); });
                                });
                        });
}

void FileCommands::saveFromDuel(Side side) {
    m_workspace.duel.trainer.stop();
    const Session& duel = m_workspace.duel.history.session();
    const Session alone(duel.machineAt(side)->brain, duel.generator);
    Prompts::saveFile(m_window, tr("Save the brain"), Prompts::filesOf(DocumentKind::Brain),
                      QDir(usualFolder())
                          .filePath(wordsOf({duel.variant}).sideName(side).toLower() + ".hexapawn"),
                      [this, alone](const QString& path) {
                          m_workspace.duelDocument.saveCopy(
                              path, alone,
                              [this, path](const Document::OldFile& old) {
                                  reportSaved(DocumentKind::Brain, path, old);
                              },
                              Prompts::reporter(m_window, Prompts::notSaved(path)));
                      });
}

} // namespace hexapawn
