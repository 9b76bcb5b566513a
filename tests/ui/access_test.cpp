#include "tests/support/desk.h"
#include "ui/appearance.h"
#include "ui/paint/bead_painter.h"
#include "ui/text/names.h"
#include "ui/widgets/bar.h"
#include "ui/widgets/curve_strip.h"
#include "ui/widgets/jar_view.h"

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
        Desk desk;
        desk.use(taught("a1-a2 b3xa2 b1-b2 c3-c2 b2-b3"));
        const QAccessibleInterface* board =
            QAccessible::queryAccessibleInterface(desk.table().board);
        QCOMPARE(board->childCount(), 9);
        QCOMPARE(board->child(4)->text(QAccessible::Name), "b2, empty");
        QCOMPARE(board->focusChild()->text(QAccessible::Name), "a1, white pawn");
        const QPoint a1 = desk.table().board->mapToGlobal(desk.pointOf("a1"));
        QCOMPARE(board->childAt(a1.x(), a1.y()), board->child(6));

        const QAccessibleInterface* panel =
            QAccessible::queryAccessibleInterface(desk.table().boxes);
        const QAccessibleInterface* box = panel->child(2);
        QCOMPARE(box->text(QAccessible::Name), "Box 3, turn 4, 3 beads");
        QCOMPARE(box->child(2)->text(QAccessible::Name), "green star, c3 steps to c2, taken away");
        QVERIFY(panel->rect().contains(box->rect()) && box->rect().contains(box->child(3)->rect()));
        QCOMPARE(panel->child(12)->text(QAccessible::Name), "Box 13, turn 4, 1 bead");

        for (const int square : {6, 3}) {
            board->child(square)->actionInterface()->doAction(
                QAccessibleActionInterface::pressAction());
        }
        QVERIFY(desk.game().startsWith("a1-a2"));

        // A tool may still hold a part that a smaller machine no longer has.
        const QAccessibleInterface* last = panel->child(23);
        desk.use(Brain({.boxes = BoxSet::Folded}));
        QVERIFY(!last->isValid() && last->text(QAccessible::Name).isEmpty());
    }

    void reachesEverythingByTabWithVisibleFocus() {
        Desk desk(seedFor("a1-a2 b3-b2"));
        desk.play("a1-a2 b3-b2 c1-c2");
        QSet<QWidget*> reached;
        for (int tab = 0; tab < 20; ++tab) {
            press(Qt::Key_Tab);
            QWidget* focused = QApplication::focusWidget();
            const QImage withFocus = focused->grab().toImage();
            focused->clearFocus();
            QVERIFY2(focused->grab().toImage() != withFocus, focused->metaObject()->className());
            focused->setFocus(Qt::TabFocusReason);
            reached << focused;
        }
        const TableView& table = desk.table();
        QVERIFY(reached.contains({table.board, table.boxes, table.boxes->jar(), table.curve,
                                  table.caption->findChild<QPushButton*>()}));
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
        Desk desk;
        const auto lightness = [&] {
            return desk.table().grab().toImage().pixelColor(2, 200).lightness();
        };
        desk.trigger("theme2");
        QVERIFY(lightness() < 60);
        QCOMPARE(desk.workspace.preferences.theme(), ThemeChoice::Dark);
        desk.trigger("theme0");
        QVERIFY(lightness() > 200);
    }

    void speaksGermanAtOnce() {
        Desk desk(seedFor("a1-a2 b3-b2"));
        desk.play("a1-a2 b3-b2 c1-c2");
        desk.trigger("language2");
        QTRY_VERIFY(desk.caption().startsWith("Du gewinnst!"));
        QCOMPARE(desk.table().boxes->part({0}).name, "Schachtel 1, Zug 2, 2 Perlen");
        QCOMPARE(desk.table().boxes->part({12}).name, "Schachtel 13, Zug 4, 1 Perle");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text().remove('&'),
                 "Abbrechen");
        desk.trigger("undo");
        QCOMPARE(desk.game(), "a1-a2 b3-b2");
    }

    void givesEachMenuEntryItsOwnKey() {
        for (const QString& language : appearance::languages()) {
            appearance::applyLanguage(language);
            const Desk desk;
            QStringList doubled;
            collectDoubledKeys(*desk.window.menuBar(), doubled);
            QVERIFY2(doubled.isEmpty(), qPrintable(doubled.join(", ")));
        }
    }

    void cutsNothingOffWithALargeFont() {
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(usual.family(), 20));
        appearance::applyLanguage("de");
        Desk desk;
        desk.window.resize(1024, 600);
        desk.use(trained({}, {}, 1));
        for (const Mode mode : {Mode::Play, Mode::Past, Mode::Training}) {
            if (mode == Mode::Past) {
                desk.trigger("lookBack");
            } else if (mode == Mode::Training) {
                desk.workspace.trainer.start({OpponentKind::Perfect, 50'000}, true);
            }
            QTest::qWait(20);
            const Bar& bar = desk.dialog<Bar>();
            for (QAction* action : bar.actions()) {
                const QWidget* widget = bar.widgetForAction(action);
                QVERIFY2(widget->isVisible() && bar.rect().contains(widget->geometry()),
                         qPrintable(action->text()));
            }
        }
        QCOMPARE(desk.window.size(), QSize(1024, 600));

        desk.workspace.trainer.stop();
        for (const char* action : {"newMachine", "train"}) {
            desk.trigger(action);
            auto& dialog = desk.dialog<QDialog>();
            QTest::qWait(20);
            QVERIFY(dialog.width() <= 1024);
            for (const QLabel* label : dialog.findChildren<QLabel*>()) {
                QVERIFY2(label->height() >= label->heightForWidth(label->width()),
                         qPrintable(label->text()));
            }
            dialog.close();
        }
    }
};

QTEST_MAIN(AccessTest)
#include "access_test.moc"
