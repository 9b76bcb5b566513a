#include "ui/window/file_commands.h"

#include "core/formats/csv.h"
#include "core/formats/text_file.h"
#include "core/formats/written_game.h"
#include "ui/dialogs/export_progress.h"
#include "ui/dialogs/new_machine_dialog.h"
#include "ui/dialogs/prompts.h"
#include "ui/games/presentation.h"
#include "ui/text/names.h"

namespace hexapawn {

FileKind FileCommands::brains() {
    return {tr("Hexapawn brains"), "hexapawn"};
}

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
    const Session fresh(std::make_shared<const Brain>(setup),
                        m_workspace.history.session().generator);
    if (!replaceBrain(startGame(fresh))) {
        return false;
    }
    if (hadGames) {
        m_workspace.playback.announce(
            Caption{tr("A new machine"), tr("Undo brings the old brain back."), Icon::Reset});
    }
    return true;
}

void FileCommands::startGuide() {
    const Brain& brain = m_workspace.history.brain();
    const bool fits = brain.setup() == Setup() && !brain.isUnbeatable() && !brain.standstill();
    if (fits || newMachine({})) {
        m_workspace.options.setShowsMap(false);
        m_workspace.input.setTeaches(true);
        m_workspace.input.newGame();
        m_workspace.playback.startGuide();
    }
}

void FileCommands::take(Challenge challenge) {
    const Setup setup = setupFor(challenge, m_workspace.history.brain().setup());
    if (challenge == Challenge::RealBoxes) {
        showKit(Machine(setup), KitDialog::Purpose::Print);
        return;
    }
    const int games = m_workspace.history.brain().provedIn().value_or(0);
    if (!newMachine(setup)) {
        return;
    }
    const Side player = other(setup.side);
    Caption goal{tr("Can you teach this one too?"), tr("Undo brings the old brain back."), player};
    if (challenge == Challenge::Faster) {
        goal.title = tr("Do it in under %1!").arg(Names::games(games));
    } else if (challenge == Challenge::OtherSide) {
        goal.title = tr("Now you are %1.").arg(wordsOf(setup).sideName(player));
        goal.text = tr("Win the way that it taught you!");
    }
    m_workspace.playback.announce(goal);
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
    Prompts::chooseFile(m_window, tr("Open a brain"), brains(),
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
        m_workspace.playback.announce(Caption{
            file.isEmpty() ? tr("Brain recovered") : tr("Brain opened"),
            old == Document::OldBrain::Recoverable
                ? tr("Your old one is under File > Recover a brain.")
                : tr("It has played %Ln game(s).", nullptr, m_workspace.history.brain().games()),
            Icon::Open});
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
    Prompts::saveFile(m_window, tr("Save the brain"), brains(),
                      file.isEmpty() ? QDir(usualFolder()).filePath(tr("brain") + ".hexapawn")
                                     : file,
                      [this](const QString& path) { saveTo(path); });
}

void FileCommands::chooseGames() {
    Prompts::chooseFile(m_window, tr("Import games"), {tr("Written games"), "txt csv"},
                        usualFolder(), [this](const QString& path) { importGames(path); });
}

void FileCommands::importGames(const QString& path) {
    Prompts::attempt(
        m_window, tr("No games were imported from “%1”.").arg(QDir::toNativeSeparators(path)), [&] {
            m_workspace.input.learn(
                WrittenGame::learnAll(m_workspace.history.brain(), TextFile::read(path)));
        });
}

void FileCommands::exportGames() {
    // On a large board the exact odds after each game add up to seconds.
    const auto work = [brain =
                           m_workspace.history.session().brain()](QPromise<QByteArray>& promise) {
        promise.setProgressRange(0, brain->games() + 1);
        const auto csv = gamesAsCsv(*brain, [&](int done) {
            promise.setProgressValue(done);
            return !promise.isCanceled();
        });
        if (csv) {
            promise.addResult(*csv);
        }
    };
    Prompts::chooseName(m_window, tr("Export the games"), Prompts::csv(), tr("games") + ".csv",
                        [this, work](const QString& path) {
                            ExportProgress::start(
                                m_window, tr("Working out the odds after each game…"), path, work);
                        });
}

} // namespace hexapawn
