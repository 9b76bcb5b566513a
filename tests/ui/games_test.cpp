#include "core/analysis/forced_line.h"
#include "core/formats/keywords.h"
#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"
#include "tests/support/window_fixture.h"
#include "ui/dialogs/new_machine_dialog.h"
#include "ui/dialogs/train_dialog.h"
#include "ui/exhibit/exhibit_window.h"
#include "ui/games/noughts/mark_painter.h"
#include "ui/games/presentation.h"
#include "ui/import/import_dialog.h"
#include "ui/map/map_view.h"
#include "ui/widgets/box_inspector.h"
#include "ui/widgets/caption_card.h"
#include "ui/widgets/challenge_strip.h"
#include "ui/widgets/curve_strip.h"
#include "ui/window/appearance.h"

#include <QFile>
#include <QTest>

#include <set>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

Setup nimSetup() {
    return Setup::usualFor(nim::family());
}
Setup menaceSetup() {
    return Setup::usualFor(noughts::family());
}

int wordsIn(const Caption& caption) {
    return static_cast<int>(
        (caption.title + ' ' + caption.text).split(' ', Qt::SkipEmptyParts).size());
}

void typeKeys(const char* keys) {
    QTest::keyClicks(QApplication::focusWidget(), keys);
}

} // namespace

/// Nim, and noughts and crosses, in the same window as Hexapawn.
class GamesTest : public QObject {
    Q_OBJECT

    static void addSetups() {
        QTest::addColumn<Setup>("setup");
        for (const Setup& setup :
             {nimSetup(),
              Setup{nim::variant({30, 8, false}), Side::First, BoxSet::Folded, Rule::Reward},
              Setup{nim::variant({2, 2, true}), Side::Second, BoxSet::All, Rule::Resign},
              menaceSetup(), Setup{noughts::variant(), Side::Second, BoxSet::Folded},
              Setup{noughts::variant(), Side::First, BoxSet::All, Rule::Resign}}) {
            QTest::newRow(qPrintable(Keywords::of(setup))) << setup;
        }
    }

private slots:
    void initTestCase() { prepareApplication(); }

    void newMachineStartsWithThreePictures() {
        WindowFixture ui;
        ui.trigger(&Actions::newMachine);
        clickButton(ui.dialog<NewMachineDialog>(), "Nim");
        QTest::keyClick(&field<QComboBox>(ui.dialog<NewMachineDialog>(), "Sticks"), Qt::Key_Down);
        clickButton(ui.dialog<NewMachineDialog>(), "Build it");
        QVERIFY(ui.brain().setup() ==
                (Setup{nim::variant({9, 3, true}), Side::First, BoxSet::Folded}));

        ui.trigger(&Actions::newMachine);
        clickButton(ui.dialog<NewMachineDialog>(), "Noughts and crosses");
        QVERIFY(ui.dialog<NewMachineDialog>().setup() == menaceSetup());
        clickButton(ui.dialog<NewMachineDialog>(), "Michie's numbers");
        clickButton(ui.dialog<NewMachineDialog>(), "Build it");
        QCOMPARE(Keywords::of(ui.brain().setup()), "noughts first folded reward 4,3,2,1/+3/-1/=1");
    }

    void bothJoinTheChallenges() {
        WindowFixture ui;
        ui.use(trained({}, {}, 1));
        clickButton(*ui.area().caption, "What next?");
        QCOMPARE(ui.area().challenges->part({4}).name, "Noughts and crosses");
        clickPart(*ui.area().challenges, {3});
        QVERIFY(ui.brain().setup() == nimSetup());
    }

    void nimShowsItsSecretWhenAsked() {
        WindowFixture ui;
        ui.use(Brain(nimSetup()));
        clickPart(*ui.area().board, {2});
        VERIFY_CONTAINS(ui.caption(), "That would be 6 sticks");
        for (int box = 1; box < 7; ++box) {
            QVERIFY(ui.boxes().part({box}).name.startsWith("Box " + QString::number(box + 1)));
            QVERIFY(ui.boxes().part({box}).rect.left() > ui.boxes().part({box - 1}).rect.right());
        }
        while (!ui.brain().isUnbeatable()) {
            ui.trigger(&Actions::newGame);
            ui.playOut();
        }
        QCOMPARE(ui.brain().jar().count, 11);
        VERIFY_CONTAINS(ui.caption(), "Can you spot its secret");
        clickButton(*ui.area().caption, "Show me");
        VERIFY_CONTAINS(ui.caption(), "always leave 0, 4, 8");
        QVERIFY(!ui.area().challenges->isVisible());
        clickButton(*ui.area().caption, "What next?");
        QVERIFY(ui.area().challenges->isVisible());

        ui.workspace.document.save(ui.path("nim.hexapawn"));
        QVERIFY(ui.window.files().open(ui.path("nim.hexapawn")));
        VERIFY_CONTAINS(ui.caption(), "Can you spot its secret");
    }

    void nimSaysWhatWasTakenAndKeepsTheKeyboardOnTheLastStick() {
        WindowFixture ui;
        ui.use(Brain({nim::variant({21, 3, true}), Side::Second, BoxSet::Folded}));
        ui.area().board->setFocus();
        press(Qt::Key_Return);
        const int taken = nim::sticksTakenBy(ui.scene().game.moves()[1]);
        VERIFY_CONTAINS(ui.caption(), QStringLiteral("The machine took %1 stick").arg(taken));
        press(Qt::Key_Return);
        QCOMPARE(ui.scene().game.turns(), 4);
        QCOMPARE(ui.scene().game.moves()[2], nim::taking(1));
    }

    void anotherGameSaysHowToPlayIt() {
        WindowFixture ui;
        ui.use(trained({}, {}, 1));
        QVERIFY(ui.window.files().newMachine(menaceSetup()));
        QCOMPARE(ui.shownCaption().trimmed(), "You are O. Get three in a row!");
    }

    void theProposedTeacherDoesNotEmptyMenace() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            QVERIFY(
                !trained(menaceSetup(), TrainingPlan::usualFor(menaceSetup()), seed).standstill());
        }
        WindowFixture ui;
        ui.workspace.trainer.start({OpponentKind::Coach, 1}, false);
        QTRY_COMPARE(ui.brain().games(), 1);
        ui.use(Brain(menaceSetup()));
        ui.trigger(&Actions::train);
        clickButton(ui.dialog<TrainDialog>(), "Result at once");
        QTRY_COMPARE(ui.brain().games(), 200);
        QVERIFY(ui.brain().score().wins > 100);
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

    void movesCanBeTyped() {
        WindowFixture ui;
        ui.use(Brain(nimSetup()));
        typeKeys("3");
        QCOMPARE(ui.scene().game.moves()[0], nim::taking(3));
        ui.use(Brain({noughts::variant(), Side::Second, BoxSet::Folded}));
        typeKeys("c1");
        QCOMPARE(ui.area().board->part({8}).name, "c1, cross");
        typeKeys("c1");
        VERIFY_CONTAINS(ui.caption(), "That square is taken");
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
            QCOMPARE(rail.partCount({}), ui.scene().drawnBeads().size());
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

    void everythingWorksForEveryGame_data() { addSetups(); }

    void everythingWorksForEveryGame() {
        QFETCH(const Setup, setup);
        WindowFixture ui;
        ui.use(trained(setup, {OpponentKind::Random, 1}, 3));
        ui.playOut();
        const Brain played = ui.brain();
        QCOMPARE(played.games(), 2);

        ui.workspace.rewind.showGame(0);
        while (ui.workspace.rewind.canStepForward()) {
            ui.workspace.rewind.stepForward();
            ui.window.repaint();
        }
        QVERIFY(*ui.scene().brain == played);
        ui.workspace.rewind.leave();
        clickPart(ui.boxes(), {0});
        QVERIFY(ui.area().inspector->isVisible() && !ui.area().inspector->grab().isNull());
        ui.trigger(&Actions::map);
        QVERIFY(ui.area().map->partCount({}) > 1 && !ui.area().map->picture().isNull());

        ui.workspace.document.save(ui.path("b.hexapawn"));
        ui.trigger(&Actions::exportGames);
        ui.chooseFile(ui.path("games"));
        QTRY_VERIFY(QFile::exists(ui.path("games.csv")));
        ui.trigger(&Actions::reset);
        drop(ui.window, {ui.path("games.csv")});
        ui.dialog<ImportDialog>().repaint();
        ui.dialog<ImportDialog>().accept();
        QVERIFY(ui.brain().machine() == played.machine());

        ui.trigger(&Actions::classroom);
        drop(ui.dialog<ClassWindow>(), {ui.path("b.hexapawn")});
        clickButton(ui.dialog<ClassWindow>(), "Pool");
        ui.dialog<ClassWindow>().repaint();
        VERIFY_CONTAINS(ui.dialog<ClassChart>().accessibleName(), "The pool learned 2 games");
        QCOMPARE(ui.actions().printKit->isEnabled(),
                 setup.boxes != BoxSet::All || !setup.variant->graph().hasDraws());
    }

    void everyFrameHasAShortCaption_data() { addSetups(); }

    void everyFrameHasAShortCaption() {
        QFETCH(const Setup, setup);
        for (const QString& language : appearance::languages()) {
            appearance::applyLanguage(language);
            WindowFixture ui;
            Playback& playback = ui.workspace.playback;
            ui.use(Brain(setup));
            playback.setSpeed(Speed::Fast);
            ui.workspace.input.setHandsOn(language == "en");
            for (int game = 0; game < 4 && !ui.brain().standstill(); ++game) {
                if (game == 2) {
                    ui.workspace.startGuide();
                }
                for (ui.workspace.input.newGame(); ui.scene().phase != Phase::Over;) {
                    QVERIFY2(wordsIn(ui.area().caption->caption()) <= 12, qPrintable(ui.caption()));
                    if (ui.scene().waitsForChore) {
                        ui.workspace.input.pick(BoxId{}, std::nullopt);
                        ui.window.repaint();
                        playback.finishChore();
                    } else if (playback.isMoving()) {
                        playback.advance(170);
                    } else {
                        ui.clickMove(ui.scene().bestMove().value_or(ui.scene().node().moves[0]));
                    }
                    QCoreApplication::sendPostedEvents();
                }
            }
        }
        appearance::applyLanguage("en");
    }

    void theExhibitTakesEveryGame_data() { addSetups(); }

    void theExhibitTakesEveryGame() {
        QFETCH(const Setup, setup);
        Exhibit exhibit({.brain = std::make_shared<Brain>(setup), .speed = Speed::Instant});
        ExhibitWindow window(exhibit, "en");
        window.showFullScreen();
        exhibit.practise();
        QTRY_VERIFY(exhibit.history.brain().games() > 0);
        exhibit.startAgain();
        exhibit.take(Offer::Guide);
        window.repaint();
        QVERIFY(exhibit.history.brain() == Brain(setup) &&
                exhibit.playback.scene().guide.has_value());
    }
};

QTEST_MAIN(GamesTest)
#include "games_test.moc"
