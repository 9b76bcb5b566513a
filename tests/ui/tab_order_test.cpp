#include "tests/support/window_fixture.h"

#include <QTest>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

QString nameOf(const QWidget& widget) {
    return widget.metaObject()->className() + (' ' + widget.accessibleName()) +
           widget.property("text").toString();
}

/// Of a group of choices, the arrow keys reach all but the chosen one.
bool wantsTab(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return widget.isVisible() && widget.isEnabled() && widget.focusProxy() == nullptr &&
           (widget.focusPolicy() & Qt::TabFocus) != 0 &&
           (button == nullptr || !button->autoExclusive() || button->isChecked());
}

/// What a second round of that key passes over. The first may lead into a trap.
QStringList missedBy(Qt::Key key, const QWidget& window) {
    const auto all = window.findChildren<QWidget*>();
    QSet<const QWidget*> reached;
    for (int round = 0; round < 2; ++round) {
        reached.clear();
        for (auto presses = std::ranges::count_if(all, &QWidget::isVisible); presses > 0;
             --presses) {
            press(key);
            reached << QApplication::focusWidget();
        }
    }
    QStringList missed;
    for (const QWidget* widget : all) {
        if (wantsTab(*widget) && !reached.contains(widget)) {
            missed << nameOf(*widget);
        }
    }
    return missed;
}

} // namespace

class TabOrderTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void goesRoundEveryWindowInEveryGame() {
        QStringList faults;
        for (const Family* family : catalog::families()) {
            WindowFixture ui;
            ui.use(Brain(Setup::usualFor(*family)));
            const auto goRound = [&](const QWidget& window) {
                for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
                    for (const QString& name : missedBy(key, window)) {
                        faults << family->keyword + ", " + window.windowTitle() + ": " + name;
                    }
                }
            };
            for (const auto action : {&Actions::newMachine, &Actions::train, &Actions::importGames,
                                      &Actions::exportKit}) {
                ui.trigger(action);
                QTRY_VERIFY(ui.dialog<QDialog>().isActiveWindow());
                goRound(ui.dialog<QDialog>());
                ui.dialog<QDialog>().close();
                ui.activate();
            }
            for (const PageId page : {PageId::TwoPeople, PageId::Duel, PageId::Class,
                                      PageId::Experiments, PageId::Workshop}) {
                ui.show(page);
                goRound(ui.window);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void startsANewMachineWithItsGame() {
        for (const Family* family : catalog::families()) {
            WindowFixture ui;
            ui.use(Brain(Setup::usualFor(*family)));
            ui.trigger(&Actions::newMachine);
            QTRY_VERIFY(ui.dialog<QDialog>().isActiveWindow());
            QVERIFY(QApplication::focusWidget()->property("checked").toBool());
            press(Qt::Key_Tab);
            VERIFY_CONTAINS(nameOf(*QApplication::focusWidget()), "QComboBox");
        }
    }
};

TEST_SUITE(TabOrderTest)
#include "tab_order_test.moc"
