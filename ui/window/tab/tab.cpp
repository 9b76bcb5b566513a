#include "ui/window/tab/tab.h"

#include "core/formats/machine_code.h"
#include "ui/look/views/notice.h"
#include "ui/pages/dialogs/prompts.h"
#include "ui/pages/import/import_dialog.h"
#include "ui/window/shared/appearance.h"

#include <QApplication>
#include <QRandomGenerator>

namespace hexapawn {

Tab::Tab(const Folders& folders, const QString& fragment,
         const std::function<void(Audio&)>& plugIn) {
    qApp->installEventFilter(this);
    std::optional<Link> link;
    try {
        link = Link::read(fragment);
        if (link->destination == Link::Destination::Exhibit) {
            showExhibit(folders, *link);
            plugIn(m_showcase->exhibit.audio);
            return;
        }
    } catch (const Refusal&) {
        link.reset(); // The window tells why, in the user's language.
    }
    showWindow(folders, link);
    plugIn(m_workspace->audio);
    follow(fragment);
    if (link && link->code.isEmpty() && m_workspace->page() == PageId::Machine) {
        m_window->guideANewcomer();
    }
}

void Tab::showExhibit(const Folders& folders, const Link& link) {
    ExhibitOptions options{
        .brain = std::make_shared<const Brain>(link.setup.value_or(Setup())),
        .generator = Generator(link.seed.value_or(QRandomGenerator::system()->generate64())),
        .hasSound = link.hasSound,
        .offered = link.offered};
    if (link.idleSeconds) {
        options.idleTime = std::chrono::seconds(*link.idleSeconds);
    }
    if (!link.code.isEmpty()) {
        options.brain = MachineCode::findAll(link.code).result().front().group().brain;
    }
    m_showcase = std::make_unique<Showcase>(options, Settings(folders.settings), link.language);
}

void Tab::goToExhibit(const ExhibitOptions& options) {
    Link link{.destination = Link::Destination::Exhibit,
              .idleSeconds = static_cast<int>(options.idleTime / std::chrono::seconds(1)),
              .hasSound = options.hasSound,
              .offered = options.offered};
    if (options.brain->games() == 0) {
        link.setup = options.brain->setup();
    } else if (const auto code = MachineCode::write({{}, options.brain})) {
        link.code = *code;
    } else {
        Prompts::warn(m_window.get(),
                      tr("Your machine has too many games for an exhibit in a browser. Start with "
                         "a new machine, or use the desktop program."));
        return;
    }
    Browser::current()->follow(link.fragment());
}

void Tab::showWindow(const Folders& folders, const std::optional<Link>& link) {
    m_workspace = std::make_unique<Workspace>(folders);
    if (link && appearance::languages().contains(link->language)) {
        m_workspace->settings.setLanguage(link->language);
    }
    appearance::applyTheme(m_workspace->settings.theme());
    appearance::applyLanguage(m_workspace->settings.language());
    m_window = std::make_unique<MainWindow>(*m_workspace, link ? link->seed : std::nullopt);
    connect(m_window.get(), &MainWindow::exhibitWanted, this, &Tab::goToExhibit);
    m_window->setWindowFlag(Qt::FramelessWindowHint);
    m_window->showMaximized();
}

// These two show their menus in a nested event loop, which hangs a browser.
bool Tab::eventFilter(QObject* watched, QEvent* event) {
    return event->type() == QEvent::ContextMenu &&
           (watched->inherits("QScrollBar") || watched->inherits("QAbstractSpinBox"));
}

QWidget& Tab::window() const {
    return m_window ? static_cast<QWidget&>(*m_window) : m_showcase->window;
}

bool Tab::follow(const QString& fragment) {
    if (!m_window) {
        return false;
    }
    LinkCommands& links = m_window->commands().links;
    try {
        const Link link = Link::read(fragment);
        if (link.destination == Link::Destination::Exhibit) {
            for (const MachineCode::Found& found : MachineCode::findAll(link.code).result()) {
                std::ignore = found.group();
            }
            return false;
        }
        if (Settings& settings = m_workspace->settings;
            appearance::languages().contains(link.language) &&
            link.language != settings.language()) {
            settings.setLanguage(link.language);
            appearance::applyLanguage(link.language);
        }
        links.follow(link);
    } catch (const Refusal& refusal) {
        links.reportBroken(refusal);
    }
    return true;
}

void Tab::drop(const QStringList& paths) {
    if (auto* dialog = qobject_cast<ImportDialog*>(QApplication::activeModalWidget())) {
        dialog->addFiles(paths);
    } else if (m_window) {
        m_window->drop(paths);
    }
}

void Tab::setStorage(Storage storage) {
    if (!m_window || std::exchange(m_storage, storage) == storage) {
        return;
    }
    if (storage == Storage::Works) {
        m_window->notice().hide();
    } else {
        m_window->notice().add(
            storage == Storage::Full
                ? tr("This browser's storage is full, so your newest games go when the page "
                     "closes. Use File > Save to keep them.")
                : tr("This browser does not let the page store anything, so your games go when the "
                     "page closes. Use File > Save to keep them."));
    }
}

void Tab::keepEverything() {
    if (m_workspace) {
        for (Document* document : m_workspace->documents()) {
            document->autoSave.flush();
        }
    }
}

bool Tab::wouldLoseGames() const {
    return m_workspace && m_storage != Storage::Works &&
           std::ranges::any_of(m_workspace->documents(), &Document::hasUnsavedGames);
}

} // namespace hexapawn
