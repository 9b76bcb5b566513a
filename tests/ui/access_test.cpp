#include "tests/support/window_fixture.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/views/bar.h"
#include "ui/look/words/names.h"
#include "ui/table/shelf/jar_view.h"
#include "ui/table/strips/curve_strip.h"
#include "ui/window/shared/appearance.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QToolButton>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor& first, const QColor& second) {
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return (0.2126 * linear(color.redF())) + (0.7152 * linear(color.greenF())) +
               (0.0722 * linear(color.blueF())) + 0.05;
    };
    return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
}

void collectDoubledKeys(const QWidget& menu, QStringList& doubled) {
    QSet<QKeySequence> taken;
    for (const QAction* action : menu.actions()) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key)) {
            doubled << action->text();
        }
        taken << key;
        if (const QMenu* submenu = action->menu()) {
            collectDoubledKeys(*submenu, doubled);
        }
    }
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void cleanup() {
        appearance::applyLanguage("en");
        appearance::applyTheme(ThemeChoice::Light);
    }

    void givesSquaresBoxesAndBeadsANameAndAPlace() {
        WindowFixture ui;
        ui.use(taught("a1-a2 b3xa2 b1-b2 c3-c2 b2-b3"));
        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(ui.area().board);
        QCOMPARE(board->childCount(), 9);
        QCOMPARE(board->child(4)->text(QAccessible::Name), "b2, empty");
        QCOMPARE(board->focusChild()->text(QAccessible::Name), "a1, white pawn");
        const QPoint a1 = ui.area().board->mapToGlobal(ui.pointOf("a1"));
        QCOMPARE(board->childAt(a1.x(), a1.y()), board->child(6));

        const QAccessibleInterface* panel = QAccessible::queryAccessibleInterface(&ui.boxes());
        const QAccessibleInterface* box = panel->child(2);
        QCOMPARE(box->text(QAccessible::Name), "Box 3, turn 4, 3 beads");
        QCOMPARE(box->child(2)->text(QAccessible::Name), "green star, c3 steps to c2, taken away");
        QVERIFY(panel->rect().contains(box->rect()) && box->rect().contains(box->child(3)->rect()));
        QCOMPARE(panel->child(12)->text(QAccessible::Name), "Box 13, turn 4, 1 bead");

        for (const int square : {6, 3}) {
            board->child(square)->actionInterface()->doAction(
                QAccessibleActionInterface::pressAction());
        }
        QVERIFY(ui.game().startsWith("a1-a2"));

        // A tool may still hold a part that a smaller machine no longer has.
        const QAccessibleInterface* last = panel->child(23);
        ui.use(Brain({.boxes = BoxSet::Folded}));
        QVERIFY(!last->isValid() && last->text(QAccessible::Name).isEmpty());
    }

    void reachesEverythingByTabWithVisibleFocus() {
        WindowFixture ui(seedFor("a1-a2 b3-b2"));
        ui.play("a1-a2 b3-b2 c1-c2");
        ui.trigger(&Actions::score);
        QSet<QWidget*> reached;
        for (int tab = 0; tab < 24; ++tab) {
            press(Qt::Key_Tab);
            QWidget* focused = QApplication::focusWidget();
            const QImage withFocus = focused->grab().toImage();
            focused->clearFocus();
            QVERIFY2(focused->grab().toImage() != withFocus, focused->metaObject()->className());
            focused->setFocus(Qt::TabFocusReason);
            reached << focused;
        }
        const TeachingArea& area = ui.area();
        QVERIFY(reached.contains({area.board, &ui.boxes(), &ui.jar(), area.curve, area.robot,
                                  area.bunting, area.caption->findChild<QPushButton*>(),
                                  area.offers->findChild<QPushButton*>()}));
    }

    void reachesEveryToolBarByTab() {
        WindowFixture ui;
        ui.use(taught("a1-a2 b3-b2 c1-c2"));
        const auto tabReaches = [](const QString& text) {
            for (int tab = 0; tab < 30; ++tab) {
                press(Qt::Key_Tab);
                if (const auto* button =
                        qobject_cast<QAbstractButton*>(QApplication::focusWidget());
                    button != nullptr && button->text() == text) {
                    return true;
                }
            }
            return false;
        };
        QVERIFY(tabReaches("Reset brain") && tabReaches("Hint"));
        press(Qt::Key_Space);
        QVERIFY(ui.workspace.playback.remarkOf<Hint>() != nullptr);
        ui.trigger(&Actions::lookBack);
        QVERIFY(tabReaches("Play on from here"));
        ui.workspace.trainer.start({OpponentKind::Random, 5000}, Showing::EveryGame);
        QVERIFY(tabReaches("Finish now"));
    }

    void takesATypedMoveWhereverTheFocusIs() {
        WindowFixture ui;
        ui.use(taught("a1-a2 b3-b2 c1-c2"));
        for (QWidget* view : QWidgetList{&ui.boxes(), &ui.jar(), ui.area().curve}) {
            ui.trigger(&Actions::newGame);
            view->setFocus();
            QTest::keyClicks(view, "b1b2");
            QVERIFY(ui.game().startsWith("b1-b2"));
        }
    }

    void keepsTextReadableInBothThemes() {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            QList<std::pair<QColor, QColor>> pairs{{theme.onAccent, theme.accent},
                                                   {theme.onFrame, theme.frame},
                                                   {Qt::white, theme.strip.lighter(128)},
                                                   {theme.ink, theme.trayFloor},
                                                   {theme.gold, theme.card},
                                                   {theme.gold, theme.goldCard},
                                                   {theme.bad, theme.card},
                                                   {theme.bad, theme.goldCard},
                                                   {theme.text, theme.pastBar}};
            for (const QColor& ground : {theme.window, theme.bar, theme.group, theme.card,
                                         theme.goldCard, theme.pastWindow}) {
                pairs << std::pair(theme.text, ground) << std::pair(theme.mutedText, ground);
            }
            for (const auto& [text, ground] : pairs) {
                QVERIFY2(contrast(text, ground) >= 4.5,
                         qPrintable(text.name() + " on " + ground.name()));
            }
        }
    }

    void tellsAllMarkersApartWithoutColour() {
        const auto silhouette = [](int marker) {
            QImage image(16, 16, QImage::Format_Grayscale8);
            image.fill(Qt::white);
            QPainter(&image).fillPath(shapeOf(static_cast<Marker>(marker), {8, 8}, 6), Qt::black);
            return image;
        };
        for (int first = 0; first < maxMoves; ++first) {
            for (int second = 0; second < first; ++second) {
                const QImage one = silhouette(first);
                const QImage another = silhouette(second);
                QVERIFY(std::inner_product(one.bits(), one.bits() + one.sizeInBytes(),
                                           another.bits(), 0, std::plus(),
                                           std::not_equal_to()) >= 12);
                QVERIFY(Names::of(static_cast<Marker>(first)) !=
                        Names::of(static_cast<Marker>(second)));
            }
        }
    }

    void switchesTheTheme() {
        WindowFixture ui;
        const auto lightness = [&] {
            return ui.area().grab().toImage().pixelColor(2, 200).lightness();
        };
        ui.actions().themes[2]->trigger();
        QVERIFY(lightness() < 60);
        QCOMPARE(ui.workspace.settings.theme(), ThemeChoice::Dark);
        ui.actions().themes[0]->trigger();
        QVERIFY(lightness() > 200);
    }

    void namesEachLanguageInItself() {
        WindowFixture ui;
        QStringList names;
        for (const QAction* action : ui.actions().languages.mid(1)) {
            names << action->text();
        }
        QCOMPARE(names, (QStringList{"English", "Deutsch", "Español", "Français"}));
    }

    void speaksGermanAtOnce() {
        WindowFixture ui(seedFor("a1-a2 b3-b2"));
        ui.play("a1-a2 b3-b2 c1-c2");
        ui.actions().languages[2]->trigger();
        QTRY_VERIFY(ui.caption().startsWith("Du gewinnst!"));
        QCOMPARE(ui.boxes().part({0}).name, "Schachtel 1, Zug 2, 2 Perlen");
        QCOMPARE(ui.boxes().part({12}).name, "Schachtel 13, Zug 4, 1 Perle");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text().remove('&'),
                 "Abbrechen");
        ui.trigger(&Actions::undo);
        QCOMPARE(ui.game(), "a1-a2 b3-b2");
    }

    void givesEachMenuEntryItsOwnKey() {
        for (const QString& language : appearance::languages()) {
            appearance::applyLanguage(language);
            const WindowFixture ui;
            QStringList doubled;
            collectDoubledKeys(*ui.window.menuBar(), doubled);
            QVERIFY2(doubled.isEmpty(), qPrintable(doubled.join(", ")));
        }
    }

    void cutsNothingOffWithALargeFont() {
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(usual.family(), 20));
        appearance::applyLanguage("de");
        WindowFixture ui;
        ui.window.resize(1024, 600);
        ui.use(trained({}, {}, 1));
        for (const Mode mode : {Mode::Play, Mode::Past, Mode::Training}) {
            if (mode == Mode::Past) {
                ui.trigger(&Actions::lookBack);
            } else if (mode == Mode::Training) {
                ui.workspace.trainer.start({OpponentKind::Perfect, 50'000}, Showing::EveryGame);
            }
            QTest::qWait(20);
            const Bar& bar = ui.dialog<Bar>();
            for (QAction* action : bar.actions()) {
                const QWidget* widget = bar.widgetForAction(action);
                QVERIFY2(widget->isVisible()
                             ? bar.rect().contains(widget->geometry())
                             : widget->inherits("QProgressBar") ||
                                   action->text() ==
                                       QCoreApplication::translate("hexapawn::PageStack", "Plan"),
                         qPrintable(action->text()));
            }
        }
        QCOMPARE(ui.window.size(), QSize(1024, 600));

        ui.workspace.trainer.stop();
        for (const auto action : {&Actions::newMachine, &Actions::train}) {
            ui.trigger(action);
            auto& dialog = ui.dialog<QDialog>();
            QTest::qWait(20);
            QVERIFY(dialog.width() <= 1024);
            for (const QLabel* label : dialog.findChildren<QLabel*>()) {
                QVERIFY2(!label->isVisible() ||
                             label->height() >= label->heightForWidth(label->width()),
                         qPrintable(label->text()));
            }
            dialog.close();
        }
    }
};

TEST_SUITE(AccessTest)
#include "access_test.moc"
