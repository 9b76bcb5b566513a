#include "ui/window/main/main_window.h"

#include "ui/look/views/notice.h"
#include "ui/pages/dialogs/prompts.h"
#include "ui/table/area/past_bar.h"
#include "ui/table/area/play_area.h"
#include "ui/table/board/board_view.h"
#include "ui/window/shared/appearance.h"
#include "ui/window/shared/play_wiring.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QStyleHints>

namespace hexapawn {

MainWindow::MainWindow(Workspace& workspace, std::optional<std::uint64_t> seed)
    : m_workspace(workspace), m_files(workspace, this), m_sideWindows(workspace, m_files, this) {
    setAcceptDrops(true);
    // Otherwise Tab on macOS passes over all but text fields and lists.
    QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);
    build();
    if (!restoreGeometry(workspace.settings.geometry())) {
        const QSize room = screen()->availableSize();
        resize(
            (room.height() > room.width() ? QSize(900, 1366) : QSize(1366, 700)).boundedTo(room));
    }
    connect(&workspace.document, &Document::changed, this, &MainWindow::updateTitle);
    qApp->installEventFilter(this);
    workspace.document.restore(seed);
}

void MainWindow::build() {
    m_needsBuilding = false;
    const QString trouble = m_area != nullptr ? m_area->notice->text() : QString();
    delete takeCentralWidget();
    m_area = createPlayArea(m_workspace, Audience::Owner, this);
    setCentralWidget(m_area);
    m_menus = new Menus(*this, m_workspace, m_files, m_sideWindows, *m_area);
    connect(m_area->pastBar, &PastBar::playOnRequested, this, [this] { m_files.playOnFromHere(); });
    connect(m_area->challenges, &ChallengeStrip::chosen, this,
            [this](const Challenge& challenge) { m_files.take(challenge); });
    const auto showBestRun = [this] {
        m_area->challenges->setBestRun(
            m_workspace.settings.bestRun(m_workspace.history.brain().setup()));
    };
    connect(&m_workspace.options, &ViewOptions::changed, m_area, showBestRun);
    showBestRun();
    connect(&m_workspace.document.workingCopy, &WorkingCopy::troubled, m_area->notice,
            &Notice::add);
    connect(&m_workspace.document.workingCopy, &WorkingCopy::recovered, m_area->notice,
            &QWidget::hide);
    if (!trouble.isEmpty()) {
        m_area->notice->add(trouble);
    }
    m_sideWindows.retranslate();
    m_area->board->setFocus();
    updateTitle();
}

void MainWindow::guideANewcomer() {
    if (m_workspace.document.isFirstStart() && !m_workspace.settings.hasSeenGuide()) {
        m_files.startGuide();
    }
}

void MainWindow::updateTitle() {
    QString name = QFileInfo(m_workspace.document.file()).fileName();
    name.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
    setWindowTitle(name.isEmpty() ? QStringLiteral("Hexapawn")
                                  : name + QStringLiteral("[*] – Hexapawn"));
    setWindowModified(!name.isEmpty() && m_workspace.document.hasUnsavedGames());
}

bool MainWindow::event(QEvent* event) {
    if (m_menus == nullptr) {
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
        appearance::applyTheme(m_workspace.settings.theme());
        break;
    case QEvent::WindowStateChange:
        commands().fullScreen->setChecked(isFullScreen());
        appearance::applyProjectorFont(isFullScreen() ? screen()->size() : QSize());
        m_area->arrange();
        break;
    case QEvent::ApplicationFontChange:
        m_area->arrange();
        break;
    default:
        break;
    }
    return QMainWindow::event(event);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // On macOS, a file that was double-clicked arrives this way.
    if (event->type() == QEvent::FileOpen && watched == qApp) {
        open({static_cast<QFileOpenEvent*>(event)->file()});
        return true;
    }
    return QMainWindow::eventFilter(watched, event);
}

std::optional<MainWindow::Loss> MainWindow::putAway() {
    m_workspace.settings.setGeometry(saveGeometry());
    m_workspace.trainer.stop();
    const auto ofBrain = m_workspace.document.workingCopy.flush();
    const auto ofDuel = m_sideWindows.keepDuel();
    if (ofBrain && m_workspace.document.hasUnsavedGames()) {
        return Loss{*ofBrain, [this] { m_files.save(); }};
    }
    if (m_workspace.classroom.isAtRisk()) {
        return Loss{m_workspace.classroom.trouble(), [this] { m_sideWindows.showClass().save(); }};
    }
    if (ofDuel) {
        return Loss{*ofDuel, [this] { m_sideWindows.showDuelAsItIs(); }};
    }
    return std::nullopt;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (const auto loss = putAway(); loss && !m_quitsAnyway) {
        event->ignore();
        askBeforeLosingGames(*loss);
    }
}

void MainWindow::askBeforeLosingGames(const Loss& loss) {
    auto* box = new QMessageBox(QMessageBox::Warning, QStringLiteral("Hexapawn"), loss.trouble,
                                QMessageBox::Save | QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    connect(box->button(QMessageBox::Save), &QPushButton::clicked, this, loss.save,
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
    open(Prompts::acceptFiles(*event));
}

void MainWindow::open(const QStringList& paths, std::optional<std::uint64_t> seed) {
    const QString suffix = QFileInfo(paths.value(0)).suffix().toLower();
    if (suffix == u"txt" || suffix == u"csv" || suffix == u"tsv") {
        m_sideWindows.importGames(paths);
    } else if (suffix == u"hexaclass") {
        m_sideWindows.showClass().open(paths[0]);
    } else if (!paths.isEmpty()) {
        m_files.open(paths[0], seed);
    }
}

} // namespace hexapawn
