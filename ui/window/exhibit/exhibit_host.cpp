#include "ui/window/exhibit/exhibit_host.h"

#include "ui/window/shared/appearance.h"

namespace hexapawn {

Showcase::Showcase(const ExhibitOptions& options, const Settings& settings, const QString& language)
    : usualLanguage(appearance::applyLanguage(language.isEmpty() ? settings.language() : language)),
      exhibit(options), window(exhibit, usualLanguage) {
    appearance::applyTheme(settings.theme());
    appearance::applyPreferences(settings, exhibit);
    window.showFullScreen();
}

ExhibitHost::ExhibitHost(MainWindow& window, Workspace& workspace,
                         std::function<void(Showcase&)> prepare)
    : m_window(window), m_workspace(workspace), m_prepare(std::move(prepare)) {
    connect(&window, &MainWindow::exhibitWanted, this, &ExhibitHost::open);
}

void ExhibitHost::open(const ExhibitOptions& options) {
    // A museum ends the day by switching the power off.
    m_window.saveForQuitting();
    m_prepare(m_showcase.emplace(options, m_workspace.settings));
    m_window.hide();
    // At once, since the program ends with its last window.
    connect(&m_showcase->window, &ExhibitWindow::left, &m_window, &QWidget::show);
    connect(&m_showcase->window, &ExhibitWindow::left, this, &ExhibitHost::close,
            Qt::QueuedConnection);
}

void ExhibitHost::close() {
    m_showcase.reset();
    // A visitor may have changed it, and the captions are to say "click" again.
    appearance::applyLanguage(m_workspace.settings.language());
    m_window.activateWindow();
}

} // namespace hexapawn
