#include "ui/window/side_windows.h"

#include "ui/import/import_dialog.h"

namespace hexapawn {

void SideWindows::importGames(const QStringList& paths) {
    m_workspace.trainer.stop();
    auto* dialog = new ImportDialog(m_workspace.history.session().brain(), m_window);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [this, dialog] { m_workspace.input.learn(dialog->outcome().brain()); });
    QObject::connect(dialog, &ImportDialog::classWanted, dialog,
                     [this](const std::vector<Source>& sources) { showClass().addGames(sources); });
    Prompts::open(dialog);
    dialog->addFiles(paths);
}

ClassWindow& SideWindows::showClass() {
    if (!m_class) {
        m_class = std::make_unique<ClassWindow>(m_workspace.classroom, m_workspace.history,
                                                m_window->size());
        QObject::connect(
            m_class.get(), &ClassWindow::machineChosen, m_window,
            [this](const Group& group) { m_files.playAgainst(group.brain, group.name); });
    }
    m_class->show();
    m_class->raise();
    m_class->activateWindow();
    return *m_class;
}

void SideWindows::retranslate() {
    m_laboratory.retranslate();
    if (const auto old = std::move(m_class); old && old->isVisible()) {
        showClass().setGeometry(old->geometry());
    }
}

} // namespace hexapawn
