#include "ui/pages/experiments/laboratory.h"

#include "ui/pages/experiments/experiment_form.h"
#include "ui/pages/experiments/experiment_window.h"

namespace hexapawn {

Laboratory::~Laboratory() {
    delete m_window; // Before the runner that it shows.
}

void Laboratory::show() {
    if (m_window == nullptr) {
        m_window = new ExperimentWindow(m_runner, m_parent);
    }
    m_window->show();
    m_window->raise();
    m_window->activateWindow();
}

void Laboratory::retranslate() {
    if (m_window == nullptr) {
        return;
    }
    const std::unique_ptr<ExperimentWindow> old(m_window);
    m_window = new ExperimentWindow(m_runner, m_parent);
    m_window->form().copyEntriesOf(old->form());
    m_window->setGeometry(old->geometry());
    m_window->setVisible(old->isVisible());
}

} // namespace hexapawn
