#include "core/games/catalog.h"
#include "tests/support/child.h"
#include "tests/support/window_fixture.h"
#include "ui/table/robot/turn_layer.h"
#include "ui/table/strips/challenge_strip.h"

#include <QMenuBar>
#include <QPainter>

#include <set>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

QRect placeIn(const QWidget& page, const QWidget& view, const QRectF& rect) {
    return rect.toRect().translated(view.mapTo(&page, QPoint()));
}

/// What the layers over the page paint, on a clear ground.
QImage overlayOf(QWidget& page) {
    QImage image(page.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    for (auto* layer : page.findChildren<TurnLayer*>()) {
        layer->render(&image, layer->mapTo(&page, QPoint()), {}, {});
    }
    return image;
}

bool isClear(const QImage& overlay, const QRect& rect) {
    const QImage part = overlay.copy(rect);
    return std::all_of(part.constBits(), part.constBits() + part.sizeInBytes(),
                       [](uchar byte) { return byte == 0; });
}

QStringList viewsOver(const QWidget& page, const BoxPanel& panel) {
    QStringList views;
    for (const QWidget* view = &panel; view != &page; view = view->parentWidget()) {
        for (const QWidget* other :
             view->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (other != view && other->isVisible() && !other->inherits("hexapawn::TurnLayer") &&
                placeIn(page, *other, other->rect())
                    .intersects(placeIn(page, panel, panel.rect()))) {
                views << QString("the shelf, by ") + other->metaObject()->className();
            }
        }
    }
    return views;
}

QStringList coveredBoxes(const QWidget& page, const BoxShelf& shelf, const QImage& overlay,
                         const Scene& scene) {
    QStringList covered;
    const SceneBoxPainter boxes = shelf.boxPainter();
    const PanelLayout& layout = shelf.arrangement();
    const bool isWall = layout.kind == PanelLayout::Kind::Wall;
    const QRect inView = placeIn(page, shelf, shelf.visibleRegion().boundingRect());
    for (int item = 0; item < std::ssize(layout.boxes); ++item) {
        const BoxId box = layout.boxes[item];
        if (box == boxes.activeBox() && (boxes.forwardness() > 0 || scene.flying())) {
            continue;
        }
        const MatchboxLook look = boxes.lookOf(box);
        const MatchboxShape shape(*look.art, shrunkBox(layout.boxRects[item], look.shut));
        for (const QRectF& part : {isWall ? layout.boxRects[item] : shape.sleeve,
                                   isWall || look.shut > 0 ? QRectF() : shape.tray(look)}) {
            if (const QRect seen = placeIn(page, shelf, part) & inView;
                !seen.isEmpty() && !isClear(overlay, seen)) {
                covered << "box " + QString::number(indexOf(box) + 1);
            }
        }
    }
    return covered;
}

/// The jar and the boxes of a panel that something lies over. A lost bead may drop into the jar.
QStringList coveredIn(const QWidget& page, const BoxPanel& panel, const QImage& overlay,
                      const Scene& scene) {
    QStringList covered = viewsOver(page, panel) +
                          coveredBoxes(page, *panel.shelf(), overlay, scene) +
                          coveredBoxes(page, *panel.rail(), overlay, scene);
    const QRect whole = placeIn(page, panel, panel.rect());
    const QRect jar = placeIn(page, *panel.jar(), panel.jar()->rect());
    if (!panel.jar()->isVisible() || !page.rect().contains(whole) || !whole.contains(jar) ||
        (!scene.flying() && !isClear(overlay, jar))) {
        covered << "the jar";
    }
    return covered;
}

bool showsEveryBox(const BoxShelf& shelf, const BoxMap& map) {
    return shelf.partCount({}) == map.boxCount() &&
           std::ranges::all_of(shelf.arrangement().boxRects, [&](const QRectF& box) {
               return shelf.visibleRegion().boundingRect().contains(box.toRect());
           });
}

} // namespace

/// Nothing hides the boxes, in a window of any shape.
class InViewTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void noSceneCoversABoxOrTheJar_data() {
        QTest::addColumn<Setup>("setup");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("acts");
        const QSize laptop(1024, 600);
        QTest::newRow("from the first start to unbeatable") << Setup() << laptop << 200;
        QTest::newRow("narrow") << Setup() << QSize(360, 640) << 16;
        QTest::newRow("upright") << Setup{.rule = Rule::Reward} << QSize(768, 1024) << 12;
        QTest::newRow("scrolling") << Setup::learnable(pawns::variant({4, 3}), {}) << laptop << 12;
        for (const Family* family : catalog::families()) {
            QTest::newRow(qPrintable(family->keyword)) << Setup::usualFor(*family) << laptop << 12;
        }
    }
    void noSceneCoversABoxOrTheJar() {
        QFETCH(const Setup, setup);
        QFETCH(const QSize, size);
        QFETCH(int, acts);
        WindowFixture ui;
        ui.window.resize(size);
        QTRY_COMPARE(ui.area().width(), size.width());
        ui.use(Brain(setup), 2);
        ui.workspace.playback.setSpeed(Speed::Normal);
        ui.trigger(&Actions::guide);
        const bool mustShowAll = setup.boxes == BoxSet::Classic && size.width() > 700;
        QStringList faults;
        std::set<Phase> phases;
        const auto look = [&] {
            phases.insert(ui.scene().phase);
            faults += coveredIn(ui.area(), *ui.area().boxes, overlayOf(ui.area()), ui.scene());
            if (mustShowAll && !showsEveryBox(ui.boxes(), ui.scene().boxMap())) {
                faults << "a box is out of view";
            }
            if (const auto place = ui.area().boxes->placeOf(ui.boxes().boxPainter().activeBox());
                place && !QRectF(ui.area().boxes->rect()).contains(place->center())) {
                faults << "the place of the box in play is out of view";
            }
        };
        Child child(ui.workspace, 3);
        for (child.watch(look); acts > 0 && !ui.brain().isUnbeatable(); --acts) {
            child.act();
            child.watch(look, {0.3, 0.55, 0.85});
        }
        faults.removeDuplicates();
        QCOMPARE(faults.join(", "), "");
        QVERIFY(phases.size() >= (ui.brain().isUnbeatable() ? 13 : 8));
    }

    void norDoesADuel() {
        WindowFixture ui;
        Page& page = ui.show(PageId::Duel);
        PlayModel& duel = ui.workspace.duel;
        duel.playback.setSpeed(Speed::Normal);
        duel.trainer.start({.games = 1}, Showing::EveryGame);
        const auto panels = page.findChildren<BoxPanel*>();
        QVERIFY(panels.size() == 2 && page.findChildren<RobotView*>().size() == 2);
        for (; duel.playback.isMoving(); duel.playback.advance(230)) {
            const QImage overlay = overlayOf(page);
            QVERIFY(!isClear(overlay, overlay.rect()));
            for (const BoxPanel* panel : panels) {
                QCOMPARE(coveredIn(page, *panel, overlay, duel.playback.scene()), QStringList());
            }
        }
    }

    void whateverIsTouchedIsWideEnough_data() {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(360, 640), QSize(412, 915), QSize(600, 480), QSize(800, 480),
                                 QSize(800, 600), QSize(1024, 600), QSize(1080, 1920)}) {
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
        }
    }
    void whateverIsTouchedIsWideEnough() {
        QFETCH(const QSize, size);
        WindowFixture ui;
        ui.window.resize(size);
        QTRY_COMPARE(ui.window.size(), size);
        QStringList faults;
        const auto check = [&](const QString& name, const QRect& rect) {
            if (rect.width() < 44 || !ui.window.rect().contains(rect)) {
                faults << name;
            }
        };
        const auto checkAll = [&] {
            settle();
            for (const auto* button : ui.area().findChildren<QAbstractButton*>()) {
                if (button->isVisible()) {
                    check(button->text() + button->objectName(),
                          placeIn(ui.window, *button, button->rect()));
                }
            }
            check("a square",
                  placeIn(ui.window, *ui.area().board, ui.area().board->part({0}).rect));
            check("a box", {QPoint(), ui.boxes().part({0}).rect.size().toSize()});
            check("the jar", placeIn(ui.window, ui.jar(), ui.jar().rect()));
        };
        for (QAction* menu : ui.window.menuBar()->actions()) {
            check(menu->text(), ui.window.menuBar()->actionGeometry(menu));
        }
        checkAll();
        ui.trigger(&Actions::handsOn);
        ui.play("a1-a2");
        ui.workspace.input.doNextChore();
        QVERIFY(ui.scene().waitsForBead());
        checkAll();
        ui.use(trained({}, {}, 1));
        clickButton(*ui.area().offers, "What next?");
        check("a challenge",
              placeIn(ui.window, *ui.area().challenges, ui.area().challenges->part({5}).rect));
        checkAll();
        ui.use(taught(shortWin));
        ui.workspace.options.inspect(Bead());
        checkAll();
        ui.trigger(&Actions::lookBack);
        checkAll();
        ui.workspace.trainer.start({}, Showing::EveryGame);
        checkAll();
        faults.removeDuplicates();
        QCOMPARE(faults.join(", "), "");
        const TeachingArea& area = ui.area();
        QVERIFY(area.robot->y() < area.board->y() &&
                (size.width() > size.height() || area.board->y() < area.boxes->y()));
    }
};

TEST_SUITE(InViewTest)
#include "in_view_test.moc"
