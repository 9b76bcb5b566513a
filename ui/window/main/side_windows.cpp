#include "ui/window/main/side_windows.h"

#include "ui/pages/import/import_dialog.h"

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
    m_class->bringUp();
    return *m_class;
}

DuelWindow& SideWindows::showDuel() {
    const Brain& brain = m_workspace.history.brain();
    if (!m_duelModel) {
        m_duelModel = std::make_unique<DuelModel>(brain, m_workspace.history.session().generator);
        m_duelCopy = std::make_unique<DuelCopy>(*m_duelModel, m_workspace.document.recovery);
        m_duelModel->setSpeed(std::max(Speed::Fast, m_workspace.playback.speed()));
    } else if (m_duelModel->duel().brain(Side::First).setup().variant != brain.setup().variant) {
        m_duelModel->seat(brain, true);
    }
    return showDuelAsItIs();
}

DuelWindow& SideWindows::showDuelAsItIs() {
    if (!m_duel) {
        m_duel = std::make_unique<DuelWindow>(*m_duelModel, *m_duelCopy, m_workspace.document,
                                              m_window->size());
        QObject::connect(m_duel.get(), &DuelWindow::machineChosen, m_window,
                         [this](const SharedBrain& chosen, const QString& name) {
                             m_files.playAgainst(chosen, name);
                         });
        QObject::connect(m_duel.get(), &DuelWindow::ownMachineWanted, m_window,
                         [this] { m_duelModel->seat(m_workspace.history.brain(), false); });
    }
    m_duel->bringUp();
    return *m_duel;
}

void SideWindows::showTwoPeople() {
    if (const Variant* variant = m_workspace.history.brain().setup().variant;
        !m_twoPeople || m_twoPeople->variant() != variant) {
        m_twoPeople =
            std::make_unique<TwoPeopleWindow>(variant, m_workspace.playback, m_window->size());
    }
    m_twoPeople->bringUp();
}

void SideWindows::retranslate() {
    m_laboratory.retranslate();
    if (const auto old = std::move(m_duel); old && old->isVisible()) {
        showDuelAsItIs().setGeometry(old->geometry());
    }
    if (m_twoPeople && !m_twoPeople->isVisible()) {
        m_twoPeople.reset();
    }
    if (const auto old = std::move(m_class); old && old->isVisible()) {
        showClass().setGeometry(old->geometry());
    }
}

} // namespace hexapawn
