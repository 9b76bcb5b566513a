#include "tests/support/window_fixture.h"
#include "ui/table/map/map_view.h"
#include "ui/table/shelf/box_inspector.h"
#include "ui/table/strips/way_strip.h"

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

int placesThatSay(const MapView& map, const QString& verdict) {
    int places = 0;
    for (int place = 0; place < map.partCount({}); ++place) {
        places += map.part({place}).name.endsWith(verdict) ? 1 : 0;
    }
    return places;
}

int placeOf(const MapView& map, const QString& game) {
    return map.tree().pathOf(WrittenGame::readSoFar(Machine(), game)).back();
}

} // namespace

class MapTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void turnsTheBoxesIntoTheTreeOfAllGamesAndBack() {
        WindowFixture ui;
        const MapView& map = *ui.area().map;
        clickButton(ui.window, "Map");
        QVERIFY(map.isVisible() && !ui.boxes().isVisible());
        QCOMPARE(placesThatSay(map, "You win"), 51);
        QCOMPARE(placesThatSay(map, "The machine wins"), 50);
        QCOMPARE(map.part({0}).name, "Start, 51 ways to win");
        clickButton(ui.window, "Boxes");
        QVERIFY(!map.isVisible() && ui.boxes().isVisible());
    }

    void drawsTheRightHandBranchAsTheMirrorImageOfTheLeft() {
        for (const Setup& setup : {Setup(), Setup{.boxes = BoxSet::All},
                                   Setup{pawns::variant(), pawns::white, BoxSet::Folded}}) {
            const BoxMap& boxes = BoxMap::of(setup);
            const GameGraph& graph = boxes.graph();
            const GameTree tree(boxes, {});
            const auto xOf = [&](const Game& game) {
                return tree.places()[tree.pathOf(game).back()].x - tree.places().front().x;
            };
            for (int place = 1; place < std::ssize(tree.places()); ++place) {
                const Game game = tree.gameTo(place);
                if (game.moves()[0] != moveFrom("a1-a2")) {
                    continue;
                }
                Game image;
                for (const Move move : game.moves()) {
                    image.play(graph, graph.image(graph.image(image.position(), pawns::mirror),
                                                  move, pawns::mirror));
                }
                const Game opening = game.upTo(graph, 1);
                QVERIFY(std::abs(xOf(game) - xOf(opening) + xOf(image) -
                                 xOf(image.upTo(graph, 1))) < 1e-9);
                QCOMPARE(xOf(opening) < 0, setup.side == pawns::black);
            }
        }
    }

    void walksDownItAndCutsTheLostBeadsBranch() {
        WindowFixture ui(seedFor(shortWin));
        const MapView& map = *ui.area().map;
        press(Qt::Key_M);
        ui.play("a1-a2");
        QVERIFY(map.part({placeOf(map, "a1-a2 b3-b2")}).selected);
        ui.play("c1-c2");
        QCOMPARE(placesThatSay(map, "You win"), 39);
        QCOMPARE(map.part({placeOf(map, "c1-c2 b3-b2")}).name,
                 "Turn 2: b3 steps to b2, red square, Cut off");
    }

    void followsTrainingAndRewind() {
        WindowFixture ui;
        const MapView& map = *ui.area().map;
        ui.workspace.trainer.start({}, Showing::EveryGame);
        clickButton(ui.window, "Map");
        QVERIFY(QTest::qWaitFor([&] { return !ui.workspace.trainer.isRunning(); }, 60'000));
        QVERIFY(map.isVisible() && placesThatSay(map, "You win") == 0);
        QCOMPARE(placesThatSay(map, "The machine wins"), 38);
        press(Qt::Key_B, Qt::ControlModifier);
        press(Qt::Key_Home);
        QCOMPARE(placesThatSay(map, "You win"), 51);
    }

    void showsAPositionUnderThePointerAndAWayBehindAFlag() {
        WindowFixture ui;
        MapView& map = *ui.area().map;
        press(Qt::Key_M);
        const QImage plain = map.grab().toImage();
        const int flag = placeOf(map, shortWin);
        QTest::mouseMove(ui.window.windowHandle(),
                         map.mapTo(&ui.window, map.part({flag}).rect.center().toPoint()));
        QTRY_VERIFY(map.grab().toImage() != plain);
        QCOMPARE(map.part({flag}).description, "White on a2, c2, b1. Black on a3, c3, b2.");
        clickPart(map, {flag});
        QVERIFY(ui.area().way->isVisible());
        QCOMPARE(ui.area().way->accessibleName(),
                 "You can win this way: a1 steps to a2, b3 steps to b2, c1 steps to c2.");
        ui.use(taught(shortWin));
        VERIFY_CONTAINS(ui.area().way->accessibleName(), "This way is gone");
        ui.use(Brain({pawns::variant({4, 3}), pawns::black, BoxSet::Folded}));
        QVERIFY(!ui.area().way->isVisible());
    }

    void worksByKeyboardAndScreenReader() {
        WindowFixture ui;
        press(Qt::Key_M);
        ui.area().map->setFocus(Qt::TabFocusReason);
        const QAccessibleInterface* map = QAccessible::queryAccessibleInterface(ui.area().map);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Left}) {
            press(key);
        }
        QCOMPARE(map->focusChild()->text(QAccessible::Name),
                 "Turn 1: a1 steps to a2, Box 1, 19 ways to win");
        press(Qt::Key_Return);
        QCOMPARE(ui.area().inspector->accessibleName(), "Inside box 1");
        press(Qt::Key_Escape);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Return}) {
            press(key);
        }
        QCOMPARE(spelled(ui.workspace.options.way().value()), shortWin);
        press(Qt::Key_Escape);
        QVERIFY(!ui.workspace.options.way());
    }

    void opensALargeTreeFromThePresentPosition() {
        WindowFixture ui;
        const MapView& map = *ui.area().map;
        ui.use(Brain({pawns::variant({4, 4}), pawns::black, BoxSet::Folded}));
        press(Qt::Key_M);
        ui.play("b1-b2");
        QCOMPARE(map.tree().root(), ui.scene().game);
        QVERIFY(map.tree().depth() >= 2 && map.partCount({}) < 120);
        std::int64_t folded = 0;
        for (int place = 0; place < map.partCount({}); ++place) {
            const auto& here = map.tree().places()[place];
            folded += here.children.empty() ? ui.scene().analysis->ways.toBeatIt(here.node) : 0;
        }
        VERIFY_CONTAINS(map.part({0}).name, QString("%L1 ways to win").arg(folded));
        ui.playOut();
        QVERIFY(placesThatSay(map, "Cut off") > 0);
    }

    void exportsAsPng() {
        WindowFixture ui;
        ui.trigger(&Actions::exportMap);
        ui.chooseFile(ui.path("map"));
        QTRY_VERIFY(QFile::exists(ui.path("map.png")));
        const QImage picture(ui.path("map.png"));
        QVERIFY(picture.width() == 2400 &&
                picture.convertToFormat(QImage::Format_Indexed8).colorCount() > 50);
    }
};

TEST_SUITE(MapTest)
#include "map_test.moc"
