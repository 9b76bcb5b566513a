#include "ui/file_commands.h"

#include "core/formats/csv.h"
#include "core/formats/text_file.h"
#include "ui/dialogs/new_machine_dialog.h"
#include "ui/dialogs/prompts.h"

#include <QProgressDialog>

namespace hexapawn {

FileKind FileCommands::brains() {
    return {tr("Hexapawn brains"), "hexapawn"};
}

QString FileCommands::usualFolder() const {
    const QString last = m_workspace.preferences.recentFiles().value(0);
    return QFileInfo::exists(last) ? QFileInfo(last).absolutePath() : Prompts::documents();
}

void FileCommands::replaceBrain(const std::function<void()>& replace) {
    Prompts::attempt(m_window, tr("The brain was left as it is."), replace);
}

void FileCommands::newMachine() {
    auto* dialog = new NewMachineDialog(m_workspace.controller.brain().setup(), m_window);
    QObject::connect(dialog, &QDialog::accepted, dialog, [this, dialog] {
        replaceBrain([&] { m_workspace.newMachine(dialog->setup()); });
    });
    Prompts::open(dialog);
}

void FileCommands::resetBrain() {
    replaceBrain([this] { m_workspace.newMachine(m_workspace.controller.brain().setup()); });
}

void FileCommands::playOnFromHere() {
    replaceBrain([this] { m_workspace.playOnFromHere(); });
}

void FileCommands::chooseBrain(const QString& folder) {
    Prompts::chooseFile(m_window, tr("Open a brain"), brains(),
                        folder.isEmpty() ? usualFolder() : folder,
                        [this](const QString& path) { open(path); });
}

bool FileCommands::open(const QString& path, std::optional<std::uint64_t> seed) {
    return Prompts::attempt(m_window,
                            tr("“%1” could not be opened. The current brain stays.")
                                .arg(QDir::toNativeSeparators(path)),
                            [&] { m_workspace.open(path, seed); });
}

void FileCommands::save() {
    if (const QString file = m_workspace.controller.file(); file.isEmpty()) {
        saveAs();
    } else {
        Prompts::attemptWrite(m_window, file,
                              [this](const QString& path) { m_workspace.save(path); });
    }
}

void FileCommands::saveAs() {
    const QString file = m_workspace.controller.file();
    Prompts::saveFile(m_window, tr("Save the brain"), brains(),
                      file.isEmpty() ? QDir(usualFolder()).filePath(tr("brain") + ".hexapawn")
                                     : file,
                      [this](const QString& path) { m_workspace.save(path); });
}

void FileCommands::chooseGames() {
    Prompts::chooseFile(m_window, tr("Import games"), {tr("Written games"), "txt csv"},
                        usualFolder(), [this](const QString& path) { importGames(path); });
}

void FileCommands::importGames(const QString& path) {
    Prompts::attempt(m_window,
                     tr("No games were imported from “%1”.").arg(QDir::toNativeSeparators(path)),
                     [&] { m_workspace.importGames(path); });
}

void FileCommands::exportGames() {
    Prompts::saveFile(m_window, tr("Export the games"), Prompts::csv(), tr("games") + ".csv",
                      [this](const QString& path) {
                          // On a large board the exact odds after each game add up to seconds.
                          const SharedBrain brain = m_workspace.controller.session().brain;
                          QProgressDialog progress(tr("Working out the odds after each game…"),
                                                   tr("Cancel"), 0, brain->games() + 1, m_window);
                          progress.setWindowModality(Qt::WindowModal);
                          progress.setMinimumDuration(300);
                          const auto csv = gamesAsCsv(*brain, [&](int done) {
                              progress.setValue(done);
                              return !progress.wasCanceled();
                          });
                          if (csv) {
                              TextFile::write(path, *csv);
                          }
                      });
}

} // namespace hexapawn
