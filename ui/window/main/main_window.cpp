#include "ui/window/main/main_window.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/views/notice.h"
#include "ui/pages/dialogs/exhibit_dialog.h"
#include "ui/pages/dialogs/prompts.h"
#include "ui/table/area/page.h"
#include "ui/table/area/play_area.h"
#include "ui/window/shared/appearance.h"

#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QStyleHints>

namespace hexapawn {

MainWindow::MainWindow(Workspace& workspace, std::optional<std::uint64_t> seed)
    : m_workspace(workspace), m_commands(workspace, this) {
    setAcceptDrops(true);
    // Otherwise Tab on macOS passes over all but text fields and lists.
    QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
    for (PlayModel* play : workspace.plays()) {
        appearance::applyPreferences(workspace.settings, *play);
    }
    build();
    if (!restoreGeometry(workspace.settings.geometry())) {
        const QSize room = screen()->availableSize();
        resize(
            (room.height() > room.width() ? QSize(900, 1366) : QSize(1366, 700)).boundedTo(room));
    }
    connect(&workspace, &Workspace::pageChanged, this, &MainWindow::updateTitle);
    connect(&workspace, &Workspace::pageChanged, this, &MainWindow::placeNotice,
            Qt::QueuedConnection);
    for (const Document* document : workspace.documents()) {
        connect(document, &Document::changed, this, &MainWindow::updateTitle);
        connect(&document->autoSave, &AutoSave::troubled, this,
                [this](const QString& message) { m_notice->add(message); });
        connect(&document->autoSave, &AutoSave::recovered, this, [this] {
            m_notice->hide();
            for (const Document* each : m_workspace.documents()) {
                if (!each->autoSave.trouble().isEmpty()) {
                    m_notice->add(each->autoSave.trouble());
                }
            }
        });
    }
    qApp->installEventFilter(this);
    workspace.restore(seed);
}

MainWindow::~MainWindow() {
    m_workspace.files.finish(); // It reports to the commands.
}

void MainWindow::build() {
    m_needsBuilding = false;
    const std::unique_ptr<PageStack> former(static_cast<PageStack*>(takeCentralWidget()));
    const std::unique_ptr<Notice> formerNotice(m_notice);
    m_menus = new Menus(*this, m_workspace, m_commands);
    connect(m_menus, &Menus::exhibitRequested, this, [this] {
        auto* dialog = new ExhibitDialog(m_workspace.history.session().brain(), this);
        connect(dialog, &ExhibitDialog::chosen, this, &MainWindow::exhibitWanted);
        Prompts::open(dialog);
    });
    m_pages = new PageStack(m_workspace, m_commands, m_menus->actions(), former.get(), this);
    setCentralWidget(m_pages);
    m_pages->show(); // Now, or the window would be empty for a moment.
    m_notice = new Notice(this);
    if (formerNotice && !formerNotice->text().isEmpty()) {
        m_notice->add(formerNotice->text());
    }

    updateTitle();
}

void MainWindow::placeNotice() {
    const Page& page = m_pages->current();
    QFont sized;
    sized.setPixelSize(page.places().em);
    m_notice->setFont(sized);
    m_notice->placeIn(page.noticePlace().translated(m_pages->pos()));
}

void MainWindow::guideANewcomer() {
    if (m_workspace.brainDocument.isFirstStart() && !m_workspace.settings.hasSeenGuide() &&
        !m_workspace.history.brain().setup().hasDials()) {
        m_commands.machine.startGuide();
    }
}

void MainWindow::updateTitle() {
    const Document* document = m_workspace.currentDocument();
    QString name = document != nullptr ? QFileInfo(document->file()).fileName() : QString();
    QStringList parts;
    if (!name.isEmpty()) {
        parts << name.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")) + "[*]";
    }
    if (m_workspace.page() != PageId::Machine) {
        parts << menuActions().pages[static_cast<int>(m_workspace.page())]->iconText();
    } else if (const Setup& own = m_workspace.history.brain().setup(); own.variant->isInvented()) {
        parts << wordsOf(own).gameName().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
    }
    setWindowTitle((parts << QStringLiteral("Hexapawn")).join(u" – "));
    setWindowModified(!name.isEmpty() && document->hasUnsavedGames());
}

bool MainWindow::event(QEvent* event) {
    if (m_notice == nullptr) {
        return QMainWindow::event(event);
    }
    switch (event->type()) {
    case QEvent::LanguageChange:
        // Later, since the menu that asked for it is still at work.
        if (!m_needsBuilding) {
            m_needsBuilding = true;
            QMetaObject::invokeMethod(this, &MainWindow::build, Qt::QueuedConnection);
        }
        break;
    case QEvent::ThemeChange:
        appearance::applyTheme(m_workspace.settings.theme());
        break;
    case QEvent::WindowStateChange:
        menuActions().fullScreen->setChecked(isFullScreen());
        appearance::applyProjectorFont(isFullScreen() ? screen()->size() : QSize());
        [[fallthrough]];
    case QEvent::ApplicationFontChange:
        m_pages->current().arrange();
        placeNotice();
        break;
    default:
        break;
    }
    return QMainWindow::event(event);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && watched == m_pages && m_notice != nullptr) {
        placeNotice();
    }
    // On macOS, a file that was double-clicked arrives this way.
    if (event->type() == QEvent::FileOpen && watched == qApp) {
        m_commands.files.open({static_cast<QFileOpenEvent*>(event)->file()});
        return true;
    }
    return QMainWindow::eventFilter(watched, event);
}

Document* MainWindow::saveForQuitting() {
    m_workspace.settings.setGeometry(saveGeometry());
    m_workspace.files.finish();
    for (PlayModel* play : m_workspace.plays()) {
        play->trainer.stop();
    }
    Document* atRisk = nullptr;
    for (Document* document : m_workspace.documents()) {
        document->autoSave.flush();
        if (atRisk == nullptr && document->isAtRisk()) {
            atRisk = document;
        }
    }
    return atRisk;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (Document* atRisk = saveForQuitting(); atRisk != nullptr && !m_quitsAnyway) {
        event->ignore();
        askBeforeLosingGames(*atRisk);
    }
}

void MainWindow::askBeforeLosingGames(const Document& document) {
    auto* box =
        new QMessageBox(QMessageBox::Warning, QStringLiteral("Hexapawn"),
                        document.autoSave.trouble(), QMessageBox::Save | QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    connect(
        box->button(QMessageBox::Save), &QPushButton::clicked, this,
        [this, kind = document.kind] {
            m_workspace.show(kind);
            m_commands.files.save();
        },
        Qt::QueuedConnection);
    connect(
        box->addButton(tr("Quit anyway"), QMessageBox::DestructiveRole), &QPushButton::clicked,
        this,
        [this] {
            m_quitsAnyway = true;
            close();
        },
        Qt::QueuedConnection);
    Prompts::open(box);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    Prompts::acceptFiles(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    drop(Prompts::acceptFiles(*event));
}

void MainWindow::drop(const QStringList& paths) {
    if (m_workspace.page() == PageId::Class) {
        m_commands.classroom.addFiles(paths);
    } else {
        m_commands.files.open(paths);
    }
}

} // namespace hexapawn
