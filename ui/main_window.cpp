#include "ui/main_window.h"

#include "ui/appearance.h"
#include "ui/dialogs/prompts.h"
#include "ui/menus.h"
#include "ui/widgets/board_view.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/past_bar.h"
#include "ui/widgets/table_view.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>

namespace hexapawn {
namespace {

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, std::optional<std::uint64_t> seed)
    : m_workspace(workspace), m_files(workspace, this) {
    setAcceptDrops(true);
    build();
    if (!restoreGeometry(workspace.preferences.geometry())) {
        resize(QSize(1366, 700).boundedTo(screen()->availableSize()));
    }
    connect(&workspace.controller, &Controller::changed, this, &MainWindow::updateTitle);
    connect(&workspace.controller, &Controller::fileChanged, this, &MainWindow::updateTitle);
    connect(&workspace.workingCopy, &WorkingCopy::troubled, this,
            [this](const QString& message) { m_table->notice->add(message); });
    connect(&workspace.workingCopy, &WorkingCopy::recovered, this,
            [this] { m_table->notice->hide(); });
    qApp->installEventFilter(this);
    workspace.start(seed);
}

void MainWindow::build() {
    m_needsBuilding = false;
    delete takeCentralWidget();
    m_table = new TableView(m_workspace, this);
    setCentralWidget(m_table);
    new Menus(*this, m_workspace, m_files, *m_table);
    connect(m_table->pastBar, &PastBar::playOnRequested, this,
            [this] { m_files.playOnFromHere(); });
    m_table->board->setFocus();
    updateTitle();
}

void MainWindow::updateTitle() {
    const Controller& controller = m_workspace.controller;
    QString name = QFileInfo(controller.file()).fileName();
    name.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
    setWindowTitle(name.isEmpty() ? QStringLiteral("Hexapawn")
                                  : name + QStringLiteral("[*] – Hexapawn"));
    setWindowModified(!name.isEmpty() && controller.hasUnsavedGames());
}

bool MainWindow::event(QEvent* event) {
    if (m_table == nullptr) {
        return QMainWindow::event(event);
    }
    switch (event->type()) {
    case QEvent::LanguageChange:
        // Later, since the menu that asked for it is still at work.
        if (!std::exchange(m_needsBuilding, true)) {
            QMetaObject::invokeMethod(this, &MainWindow::build, Qt::QueuedConnection);
        }
        break;
    case QEvent::ThemeChange:
        appearance::applyTheme(m_workspace.preferences.theme());
        break;
    case QEvent::WindowStateChange:
        findChild<QAction*>("fullScreen")->setChecked(isFullScreen());
        appearance::applyProjectorFont(isFullScreen() ? screen()->size() : QSize());
        m_table->arrange();
        break;
    case QEvent::ApplicationFontChange:
        m_table->arrange();
        break;
    default:
        break;
    }
    return QMainWindow::event(event);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // On macOS, a file that was double-clicked arrives this way.
    if (event->type() == QEvent::FileOpen && watched == qApp) {
        m_files.open(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_workspace.preferences.setGeometry(saveGeometry());
    m_workspace.trainer.stop();
    const auto trouble = m_workspace.workingCopy.flush();
    if (trouble && m_workspace.controller.hasUnsavedGames() && !m_quitsAnyway) {
        event->ignore();
        askBeforeLosingGames(*trouble);
    }
}

void MainWindow::askBeforeLosingGames(const QString& trouble) {
    auto* box = new QMessageBox(QMessageBox::Warning, QStringLiteral("Hexapawn"), trouble,
                                QMessageBox::Save | QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    connect(
        box->button(QMessageBox::Save), &QPushButton::clicked, this, [this] { m_files.save(); },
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
    if (!droppedFile(*event).isEmpty()) {
        // Never a move, or the file manager might delete the file afterwards.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = droppedFile(*event);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (path.endsWith(u".txt", Qt::CaseInsensitive) ||
        path.endsWith(u".csv", Qt::CaseInsensitive)) {
        m_files.importGames(path);
    } else {
        m_files.open(path);
    }
}

} // namespace hexapawn
