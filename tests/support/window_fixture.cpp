#include "tests/support/window_fixture.h"

#include "ui/games/presentation.h"
#include "ui/table/board/scene_board.h"
#include "ui/window/shared/appearance.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QMimeData>
#include <QPointingDevice>
#include <QStandardPaths>
#include <QUrl>
#include <QWindow>

namespace hexapawn::test {

namespace {

QList<WindowFixture*> openWindows;

} // namespace

void settle() {
    for (WindowFixture* ui : std::as_const(openWindows)) {
        ui->workspace.files.finish();
        // Finishing one may delete another.
        for (QList<Job*> jobs; !(jobs = ui->window.findChildren<Job*>()).isEmpty();) {
            const auto running = std::ranges::find_if(jobs, &Job::isRunning);
            if (running == jobs.end()) {
                break;
            }
            (*running)->finish();
        }
    }
}

void prepareApplication() {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QStandardPaths::setTestModeEnabled(true);
    appearance::install();
    appearance::applyTheme(ThemeChoice::Light);
    appearance::applyLanguage("en");
}

WindowFixture::WindowFixture(std::optional<std::uint64_t> seed, const QString& home)
    : m_home(home.isEmpty() ? m_temporary.path() : home),
      workspace({path("data"), path("settings")}), window(workspace, seed) {
    workspace.playback.setSpeed(Speed::Instant);
    window.resize(1366, 700);
    window.show();
    openWindows << this;
    activate();
}

WindowFixture::~WindowFixture() {
    openWindows.removeOne(this);
}

Page& WindowFixture::show(PageId page) {
    actions().pages[static_cast<int>(page)]->trigger();
    settle();
    return window.pages().current();
}

QList<RecoveryStore::Entry> WindowFixture::recoverable() {
    window.saveForQuitting();
    return workspace.brainDocument.recovery.entries();
}

void WindowFixture::open(const QString& path) {
    window.commands().files.open({path});
    settle();
}

void WindowFixture::save(const QString& path) {
    workspace.currentDocument()->save(path, [](const Document::OldFile& /*old*/) {}, {});
    settle();
}

void WindowFixture::activate() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    window.activateWindow();
    require(QTest::qWaitForWindowActive(&window), "an active window");
}

void WindowFixture::use(const Brain& brain, std::uint64_t seed) {
    workspace.history.replace(
        startGame(Session(std::make_shared<Brain>(brain), Generator(seed)), true));
    settle();
}

void WindowFixture::runTo(Phase phase, double progress) {
    while (scene().phase != phase || scene().progress < progress) {
        if (!workspace.playback.isMoving()) {
            throw std::runtime_error("the playback has stopped short");
        }
        workspace.playback.advance(10);
    }
}

QPoint WindowFixture::pointOf(const QString& square) {
    return area()
        .board->part({pawns::sizeOf(*scene().setup().variant).indexOf(test::square(square))})
        .rect.center()
        .toPoint();
}

void WindowFixture::clickSquare(const QString& square) {
    QTest::mouseClick(area().board, Qt::LeftButton, {}, pointOf(square));
}

void WindowFixture::play(const QString& game) {
    const QStringList moves = game.split(' ');
    for (int turn = brain().setup().side == pawns::black ? 0 : 1; turn < moves.size(); turn += 2) {
        clickSquare(moves[turn].left(2));
        clickSquare(moves[turn].right(2));
    }
}

QString WindowFixture::shownCaption() {
    const Caption& shown = area().caption->caption();
    return (shown.title + ' ' + shown.text).trimmed();
}

void WindowFixture::clickMove(Move move) {
    const GameBoard& board = boardOf(scene().setup().variant);
    const BoardState state = boardStateOf(workspace.playback);
    for (int first = -1; first < board.spotCount(); ++first) {
        const Hand hand{first < 0 ? std::nullopt : board.attempt(state, {}, first).picked};
        for (int spot = 0; spot < board.spotCount(); ++spot) {
            if (board.attempt(state, hand, spot).move == move) {
                if (hand.picked) {
                    clickPart(*area().board, {first});
                }
                clickPart(*area().board, {spot});
                return;
            }
        }
    }
    throw std::runtime_error("no clicks make that move");
}

void WindowFixture::playOut() {
    while (scene().takesMoves()) {
        press(Qt::Key_H);
        const int turns = scene().game.turns();
        clickMove(workspace.playback.remarkOf<Hint>()->move.value_or(scene().node().moves[0]));
        require(scene().game.turns() > turns, "a move");
    }
}

void WindowFixture::trigger(QAction* Actions::* action) const {
    QAction* triggered = actions().*action;
    require(triggered->isEnabled(), triggered->text());
    triggered->trigger();
    settle();
}

void WindowFixture::chooseFile(const QString& path) {
    auto* name = dialog<QFileDialog>().findChild<QLineEdit*>("fileNameEdit");
    dialog<QFileDialog>().findChild<QListView*>("listView")->clearSelection();
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    settle();
}

QString WindowFixture::takeMessage() {
    auto& box = dialog<QMessageBox>();
    QString text =
        box.textFormat() == Qt::PlainText ? box.text() : QStringLiteral("not plain text");
    box.close();
    activate();
    return text;
}

int colorsIn(const QImage& picture) {
    QSet<QRgb> colors;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            colors << picture.pixel(x, y);
        }
    }
    return static_cast<int>(colors.size());
}

void clickPart(PartsWidget& widget, PartId id) {
    QTest::mouseClick(&widget, Qt::LeftButton, {}, widget.part(id).rect.center().toPoint());
}

void drop(QWidget& target, const QStringList& paths) {
    QMimeData data;
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    data.setUrls(urls);
    // Qt 6.4 takes a QPoint here, and 6.12 deprecates that for a QPointF.
    using Point = std::conditional_t<
        std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                Qt::MouseButtons, Qt::KeyboardModifiers>,
        QPointF, QPoint>;
    QDragEnterEvent enter(Point(20, 20), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton,
                          {});
    QCoreApplication::sendEvent(&target, &enter);
    QDropEvent dropped({20, 20}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&target, &dropped);
    require(enter.isAccepted() && dropped.dropAction() == Qt::CopyAction, "an accepted drop");
    settle();
}

void touch(QWidget& widget, const QList<QPoint>& points) {
    static QPointingDevice* const screen = QTest::createTouchDevice();
    // Through the window, as the system sends it. The widget may move under the finger.
    QWindow* window = widget.window()->windowHandle();
    const QPoint origin = widget.mapTo(widget.window(), QPoint());
    QTest::touchEvent(window, screen).press(0, origin + points.first());
    for (const QPoint point : points.mid(1)) {
        QTest::qWait(20);
        QTest::touchEvent(window, screen).move(0, origin + point);
    }
    QTest::touchEvent(window, screen).release(0, origin + points.last());
}

void clickButton(QWidget& parent, const QString& text) {
    for (auto* button : parent.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() && button->text().remove('&') == text) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
            settle();
            return;
        }
    }
    throw std::runtime_error("no button says " + text.toStdString());
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    settle();
}

} // namespace hexapawn::test
