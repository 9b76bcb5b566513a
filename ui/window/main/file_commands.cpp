#include "ui/window/main/file_commands.h"

#include "core/disk/disk.h"
#include "core/formats/csv.h"
#include "core/written/written_game.h"
#include "ui/games/presentation.h"
#include "ui/look/words/names.h"
#include "ui/look/words/narrator.h"
#include "ui/pages/dialogs/export_progress.h"
#include "ui/pages/dialogs/new_machine_dialog.h"
#include "ui/pages/dialogs/prompts.h"

namespace hexapawn {

QString FileCommands::usualFolder() const {
    const QString last = m_workspace.settings.recentFiles().value(0);
    return QFileInfo::exists(last) ? QFileInfo(last).absolutePath() : Prompts::documents();
}

bool FileCommands::replaceBrain(const Transition& transition) {
    return Prompts::attempt(m_window, tr("The brain was left as it is."),
                            [&] { m_workspace.document.replace(transition); });
}

void FileCommands::chooseMachine() {
    auto* dialog = new NewMachineDialog(m_workspace.history.brain().setup(), m_window);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [this, dialog] { newMachine(dialog->setup()); });
    Prompts::open(dialog);
}

bool FileCommands::newMachine(const Setup& setup) {
    const bool hadGames = m_workspace.history.brain().games() > 0;
    const Setup before = m_workspace.history.brain().setup();
    if (!replaceBrain(m_workspace.freshStart(setup))) {
        return false;
    }
    Caption caption{tr("A new machine"), tr("Undo brings the old brain back."), Icon::Reset};
    if (setup.variant != before.variant || setup.side != before.side) {
        // How to play it matters more.
        caption = {wordsOf(setup).invitation(other(setup.side)),
                   {},
                   other(setup.side),
                   Offer::Nothing,
                   caption.text};
    }
    if (hadGames) {
        m_workspace.playback.announce(caption);
    }
    return true;
}

void FileCommands::startGuide() {
    if (m_workspace.canGuide() || newMachine(Setup(m_workspace.history.brain().setup()))) {
        m_workspace.startGuide();
    }
}

void FileCommands::take(const Challenge& challenge) {
    if (challenge.kind == Challenge::Kind::RealBoxes) {
        showKit(Machine(challenge.setup), KitDialog::Purpose::Print);
        return;
    }
    Caption goal = challenge.goalAfter(m_workspace.history.brain());
    goal.text = goal.text.isEmpty() ? tr("Undo brings the old brain back.") : goal.text;
    if (newMachine(challenge.setup)) {
        m_workspace.playback.announce(goal);
    }
}

void FileCommands::playAgainst(const SharedBrain& brain, const QString& name) {
    if (replaceBrain(startGame(Session(brain, m_workspace.history.session().generator)))) {
        m_workspace.playback.announce(Caption{
            name, tr("This machine has played %Ln game(s).", nullptr, brain->games()), Icon::Box});
        m_window->raise();
        m_window->activateWindow();
    }
}

void FileCommands::showKit(const Machine& machine, KitDialog::Purpose purpose) {
    Prompts::open(new KitDialog(machine, purpose, m_window));
}

void FileCommands::resetBrain() {
    newMachine(Setup(m_workspace.history.brain().setup()));
}

void FileCommands::playOnFromHere() {
    const Transition transition = m_workspace.rewind.playOn();
    const int dropped = m_workspace.history.brain().games() - transition.session.brain()->games();
    if (dropped == 0) {
        m_workspace.history.commit(transition);
    } else if (replaceBrain(transition)) {
        m_workspace.playback.announce(
            Caption{tr("Playing on from here"),
                    tr("Undo brings back %Ln forgotten game(s).", nullptr, dropped), Icon::Play});
    }
}

void FileCommands::chooseBrain(const QString& folder) {
    Prompts::chooseFile(m_window, tr("Open a brain"), Prompts::brains(),
                        folder.isEmpty() ? usualFolder() : folder,
                        [this](const QString& path) { open(path); });
}

bool FileCommands::open(const QString& path, std::optional<std::uint64_t> seed) {
    const QString failure = tr("“%1” could not be opened. The current brain stays.")
                                .arg(QDir::toNativeSeparators(path));
    return Prompts::attempt(m_window, failure, [&] {
        const Document::OldBrain old = m_workspace.document.open(path, seed);
        const QString file = m_workspace.document.file();
        if (!file.isEmpty()) {
            m_workspace.settings.noteRecentFile(file);
        }
        const Brain& brain = m_workspace.history.brain();
        Caption caption{file.isEmpty() ? tr("Brain recovered") : tr("Brain opened"),
                        tr("It has played %Ln game(s).", nullptr, brain.games()), Icon::Open};
        if (old == Document::OldBrain::Recoverable) {
            caption.text = tr("Your old one is under File > Recover a brain.");
        } else if (brain.isUnbeatable()) {
            Narrator::poseRiddle(caption, wordsOf(brain.setup()));
        }
        m_workspace.playback.announce(caption);
    });
}

void FileCommands::saveTo(const QString& path) {
    const Document::OldFile old = m_workspace.document.save(path);
    m_workspace.settings.noteRecentFile(m_workspace.document.file());
    m_workspace.playback.say(Caption{tr("Brain saved"),
                                     old.hadOtherGames
                                         ? tr("The file's other games are under Recover a brain.")
                                         : QFileInfo(path).fileName(),
                                     Icon::Save});
    if (!old.unreadableCopy.isEmpty()) {
        Prompts::warn(
            m_window,
            tr("The brain is saved. What “%1” held before could not be read, and is "
               "kept, unchanged, as %2")
                .arg(QFileInfo(path).fileName(), QDir::toNativeSeparators(old.unreadableCopy)));
    }
}

void FileCommands::save() {
    if (const QString file = m_workspace.document.file(); file.isEmpty()) {
        saveAs();
    } else {
        Prompts::attemptWrite(m_window, file, [this](const QString& path) { saveTo(path); });
    }
}

void FileCommands::saveAs() {
    const QString file = m_workspace.document.file();
    Prompts::saveFile(m_window, tr("Save the brain"), Prompts::brains(),
                      file.isEmpty() ? QDir(usualFolder()).filePath(tr("brain") + ".hexapawn")
                                     : file,
                      [this](const QString& path) { saveTo(path); });
}

void FileCommands::exportGames() {
    // On a large board the exact odds after each game add up to seconds.
    const auto work = [brain = m_workspace.history.session().brain()](QPromise<QByteArray>& promise,
                                                                      CsvStyle style) {
        promise.setProgressRange(0, brain->games() + 1);
        const auto csv = gamesAsCsv(
            *brain,
            [&](int done) {
                promise.setProgressValue(done);
                return !promise.isCanceled();
            },
            style);
        if (csv) {
            promise.addResult(*csv);
        }
    };
    ExportProgress::saveCsv(m_window, m_window, tr("Export the games"), tr("games"), work);
}

} // namespace hexapawn
