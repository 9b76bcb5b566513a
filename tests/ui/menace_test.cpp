#include "core/analysis/forced_line.h"
#include "core/games/noughts/noughts.h"
#include "core/written/written_game.h"
#include "tests/support/window_fixture.h"
#include "ui/games/noughts/mark_painter.h"
#include "ui/games/presentation.h"
#include "ui/look/paint/film_strip.h"
#include "ui/model/playback/advice.h"
#include "ui/pages/dialogs/train_dialog.h"
#include "ui/table/strips/curve_strip.h"

#include <QTest>

#include <set>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

Setup menaceSetup() {
    return Setup::usualFor(noughts::family());
}

} // namespace

/// What hundreds of boxes, eight symmetries, rewards and draws ask of the window.
class MenaceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void theProposedTeacherDoesNotEmptyMenace() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            QVERIFY(
                !trained(menaceSetup(), TrainingPlan::usualFor(menaceSetup()), seed).cannotPlay());
        }
        WindowFixture ui;
        ui.workspace.trainer.start({OpponentKind::Coach, 1}, Showing::ResultOnly);
        QTRY_COMPARE(ui.brain().games(), 1);
        ui.use(Brain(menaceSetup()));
        ui.trigger(&Actions::train);
        clickButton(ui.dialog<TrainDialog>(), "Result at once");
        QTRY_COMPARE(ui.brain().games(), 1000);
        QVERIFY(ui.brain().score().wins > 500);
    }

    void aBeadsStoryIsTurnedLikeItsLabel() {
        const BoxMap& map = BoxMap::of(menaceSetup());
        for (const BoxId box : map.boxIds()) {
            const NodeId node = map.box(box).node;
            const Line line = forcedLine(map.graph(), map.position(node), map.node(node).moves[0]);
            const FilmStrip strip(map, node, line);
            QCOMPARE(strip.frames[0].diagram.position, map.box(box).label);
            QCOMPARE(strip.frames[1].diagram.position,
                     map.graph().after(map.box(box).label, map.box(box).arrows[0]));
        }
    }

    void handsOnAsksForOneBoxAmongADozen() {
        WindowFixture ui;
        ui.use(Brain(menaceSetup()));
        ui.workspace.input.setHandsOn(true);
        int found = 0;
        for (int game = 0; game < 3; ++game) {
            for (ui.workspace.input.newGame(); ui.scene().phase != Phase::Over;) {
                if (!ui.scene().waitsForChore) {
                    ui.clickMove(ui.scene().node().moves[0]);
                } else if (ui.scene().phase == Phase::FindBox) {
                    QVERIFY(ui.boxes().partCount({}) <= 12);
                    const int item = ui.boxes().arrangement().itemOf(ui.scene().node().box).value();
                    QVERIFY(ui.boxes().part({item}).rect.width() > 70);
                    clickPart(ui.boxes(), {item});
                    QCOMPARE(ui.scene().phase, Phase::Shake);
                    QCOMPARE(ui.boxes().partCount({}), 304);
                    ++found;
                } else {
                    ui.workspace.input.doNextChore();
                }
            }
        }
        QVERIFY(found >= 8);
    }

    void theWallIsInViewAndUsedBoxesAreLarge() {
        WindowFixture ui;
        ui.use(Brain(menaceSetup()));
        ui.playOut();
        QCOMPARE(ui.boxes().partCount({}), 304);
        for (int box = 0; box < 304; ++box) {
            QVERIFY(ui.boxes().visibleRegion().boundingRect().contains(
                ui.boxes().part({box}).rect.toRect()));
        }
        for (const Setup& setup :
             {menaceSetup(), Setup{pawns::variant({4, 4}), Side::First, BoxSet::Folded}}) {
            ui.use(Brain(setup));
            ui.playOut();
            const BoxShelf& rail = *ui.area().boxes->rail();
            QCOMPARE(rail.partCount({}), ui.scene().pickedBeads().size());
            const QRect last = rail.part({rail.partCount({}) - 1}).rect.toRect();
            QVERIFY(last.width() > 70 && rail.visibleRegion().boundingRect().contains(last));
        }
    }

    void aLabelIsTurnedToMatchTheBoard() {
        const Machine machine(menaceSetup());
        const BoxMap& map = machine.boxMap();
        const GameArt& art = artOf(menaceSetup());
        std::set<Symmetry> seen;
        for (int index = 0; index < map.nodeCount(); ++index) {
            const Node& node = map.node(static_cast<NodeId>(index));
            if (!node.opensBox() || map.box(node.box).turn != 5 ||
                !seen.insert(node.labelling).second) {
                continue;
            }
            LabelLook look(machine, node.box);
            look.labelling = node.labelling;
            const auto pictureAt = [&](double turned) {
                look.turned = turned;
                return pixmapOf({90, 90}, 1,
                                [&](QPainter& painter, const QRectF& rect) {
                                    art.paintLabel(painter, rect, look, Theme::light());
                                })
                    .toImage();
            };
            // Where the animation ends, and the label that takes over from it.
            const auto [quarters, flips] = art.turningBack(node.labelling);
            const QImage animated = pictureAt(0).transformed(
                QTransform().scale(flips ? -1 : 1, 1).rotate(90 * quarters));
            const QImage turned = pictureAt(1);
            const QImage board =
                pixmapOf({90, 90}, 1, [&](QPainter& painter, const QRectF& rect) {
                    art.paintDiagram(painter, rect, {map.position(static_cast<NodeId>(index))},
                                     Theme::light());
                }).toImage();
            for (int square = 0; square < noughts::squares; ++square) {
                const QPoint middle = noughts::cellOf({0, 0, 90, 90}, square).center().toPoint();
                const auto isCross = [&](const QImage& image) {
                    return image.pixelColor(middle) == Theme::light().ink;
                };
                QVERIFY(isCross(turned) == isCross(board) && isCross(animated) == isCross(board));
            }
        }
        QCOMPARE(seen.size(), 8);
    }

    void theGuideTellsTheTruthAboutRewards() {
        WindowFixture ui;
        ui.use(Brain(menaceSetup()), 1);
        ui.workspace.startGuide();
        QStringList said;
        while (ui.scene().guideStep() != GuideStep::Farewell) {
            said << ui.shownCaption();
            if (ui.scene().guideStep() == GuideStep::TheBead) {
                clickPart(ui.boxes(), {303});
                QVERIFY(ui.scene().guideStep() != GuideStep::TheBead);
            } else if (ui.scene().waitsForChore) {
                ui.workspace.input.doNextChore();
            } else if (ui.scene().takesMoves()) {
                ui.clickMove(bestMoveIn(ui.scene()).value_or(ui.scene().node().moves[0]));
            } else {
                ui.workspace.input.newGame();
            }
        }
        QCOMPARE(said.filter("All my beads lost").size(), 1);
        VERIFY_CONTAINS(ui.caption(), "less often");
    }

    void aHintThatDoesNotBlockIsCalledAGamble() {
        WindowFixture ui;
        const auto brain = std::make_shared<const Brain>(menaceSetup());
        Session session(brain);
        session.game = WrittenGame::readSoFar(brain->machine(), u"a2 a3 b2");
        ui.workspace.history.begin(Transition{session, {session.atRest()}});
        const Moves& moves = brain->boxMap().graph().moves(session.game.position());
        QCOMPARE(
            std::ranges::count_if(moves, [&](Move move) { return !isGambleIn(ui.scene(), move); }),
            1);
        press(Qt::Key_H);
        VERIFY_CONTAINS(ui.caption(), "A gamble");
    }

    void countsDraws() {
        WindowFixture ui;
        ui.use(trained({noughts::variant(), Side::First, BoxSet::Folded}, {}, 1));
        press(Qt::Key_H);
        VERIFY_CONTAINS(ui.caption(), "you can draw");
        ui.playOut();
        VERIFY_CONTAINS(ui.caption(), "A draw");
        VERIFY_CONTAINS(ui.score(), "You 0 : 0 Machine, 1 drawn");
        VERIFY_CONTAINS(ui.area().curve->accessibleDescription(),
                        "not losing the next:\n100% against random play");
    }
};

TEST_SUITE(MenaceTest)
#include "menace_test.moc"
