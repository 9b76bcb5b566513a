#include "tests/support/desk.h"

#include "ui/appearance.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QStandardPaths>

namespace hexapawn::test {

void prepareApplication() {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QStandardPaths::setTestModeEnabled(true);
    appearance::install();
    appearance::applyTheme(ThemeChoice::Light);
    appearance::applyLanguage("en");
}

Desk::Desk(std::optional<std::uint64_t> seed, const QString& home)
    : m_home(home.isEmpty() ? m_temporary.path() : home),
      workspace({path("data"), path("settings")}), window(workspace, seed) {
    workspace.stage.setSpeed(Speed::Instant);
    window.resize(1366, 700);
    window.show();
    activate();
}

void Desk::activate() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

void Desk::use(const Brain& brain, std::uint64_t seed) {
    workspace.controller.replace(startGame({std::make_shared<Brain>(brain), Generator(seed)}));
}

QPoint Desk::pointOf(const QString& square) {
    return table()
        .board->part({scene().table().board().indexOf(test::square(square))})
        .rect.center()
        .toPoint();
}

void Desk::clickSquare(const QString& square) {
    QTest::mouseClick(table().board, Qt::LeftButton, {}, pointOf(square));
}

void Desk::play(const QString& game) {
    const QStringList moves = game.split(' ');
    for (int turn = brain().setup().side == Side::Black ? 0 : 1; turn < moves.size(); turn += 2) {
        clickSquare(moves[turn].left(2));
        clickSquare(moves[turn].right(2));
    }
}

void Desk::playOut() {
    while (scene().takesMoves()) {
        press(Qt::Key_H);
        const Move move = workspace.stage.remark().value().hint.value_or(
            scene().table().moves(scene().game.node())[0]);
        const int turns = scene().game.turns();
        clickSquare(textOf(move.from));
        clickSquare(textOf(move.to));
        QVERIFY(scene().game.turns() > turns);
    }
}

void Desk::trigger(const char* action) const {
    QVERIFY2(this->action(action)->isEnabled(), action);
    this->action(action)->trigger();
}

void Desk::chooseFile(const QString& path) {
    auto* name = dialog<QFileDialog>().findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

QString Desk::takeMessage() {
    auto& box = dialog<QMessageBox>();
    QString text =
        box.textFormat() == Qt::PlainText ? box.text() : QStringLiteral("not plain text");
    box.close();
    activate();
    return text;
}

void clickPart(PartsWidget& widget, PartId id) {
    QTest::mouseClick(&widget, Qt::LeftButton, {}, widget.part(id).rect.center().toPoint());
}

void clickButton(QWidget& parent, const QString& text) {
    for (auto* button : parent.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() && button->text().remove('&') == text) {
            QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
            return;
        }
    }
    throw std::runtime_error("no button says " + text.toStdString());
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

QByteArray stateOf(const Session& session) {
    return BrainFile::write({*session.brain, session.generator}) +
           WrittenGame::write(session.brain->table(), session.game).toUtf8();
}

} // namespace hexapawn::test
