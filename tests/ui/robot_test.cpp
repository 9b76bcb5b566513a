#include "core/disk/documents_on_disk.h"
#include "tests/support/child.h"
#include "tests/support/fake_audio.h"
#include "tests/support/window_fixture.h"
#include "ui/table/robot/acting.h"

#include <QInputDialog>
#include <QPushButton>

#include <set>

using namespace hexapawn;
using namespace hexapawn::test;

class RobotTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void showsEveryMoodAndWearsItsCrownOnlyAtTheEnd() {
        PlayModel model;
        model.history.begin(model.freshStart({}));
        std::set<Mood> moods;
        const auto look = [&] {
            const RobotPose pose = poseIn(model.playback);
            moods.insert(pose.mood);
            require(pose.crown == 0 || model.playback.scene().brain->isUnbeatable(),
                    "no early crown");
        };
        for (Child child(model, 1); !model.history.brain().isUnbeatable();
             child.watch(look, {0.1, 0.9})) {
            child.act();
        }
        QCOMPARE(moods.size(), 7);
        QCOMPARE(poseIn(model.playback).crown, 1.0);
    }

    void ownsUpToLuckOnlyWhereItCouldHaveLost() {
        WindowFixture ui(seedFor("a1-a2 b3xa2 b1-b2 a2-a1"));
        ui.play("a1-a2 b3xa2 b1-b2 a2-a1");
        QCOMPARE(ui.shownCaption(), "I win! I was just lucky. I never plan.");
        ui.use(trained({}, {}, 1));
        ui.playOut();
        QVERIFY(ui.shownCaption().startsWith("I win!") && !ui.caption().contains("luck"));
    }

    void cheersTheFirstWinMost() {
        WindowFixture ui;
        const auto cheer = [&](const Brain& brain, const QString& game) {
            ui.workspace.playback.setSpeed(Speed::Instant);
            ui.use(brain, seedFor(game, brain));
            ui.play(game.section(u' ', 0, 1));
            ui.workspace.playback.setSpeed(Speed::Normal);
            ui.workspace.input.move(moveFrom(game.section(u' ', 2)));
            ui.runTo(Phase::Ending, 0.4);
            return std::pair(ui.area().caption->caption().title, ui.workspace.playback.duration());
        };
        const auto first = cheer(Brain(), shortWin);
        const auto second = cheer(played(shortWin), "b1-b2 a3-a2 b2xc3");
        QCOMPARE(first.first, "Hooray, your first win!");
        QVERIFY(second.first == "You win!" && second.second < first.second);
    }

    void keepsItsNameInTheFileAndThroughAReset() {
        const QString name = "Zoë <b>\"R2\"";
        const QTemporaryDir home;
        {
            WindowFixture ui(seedFor(shortWin), home.path());
            ui.play(shortWin);
            ui.save(ui.path("robot.hexapawn"));
            clickPart(*ui.area().robot, {0});
            ui.dialog<QInputDialog>().setTextValue("  " + name);
            ui.dialog<QInputDialog>().accept();
            QCOMPARE(ui.shownCaption(), "Hello, I am " + name + '!');
            QVERIFY(ui.window.isWindowModified());
            ui.save(ui.path("robot.hexapawn"));
            const Brain stored = readBrainFile(ui.path("robot.hexapawn")).brain;
            QVERIFY(stored.name() == name && stored.after(0).name() == name && stored.games() == 1);
            ui.workspace.trainer.start({.games = 3}, Showing::ResultOnly);
            QTRY_VERIFY(ui.brain().games() == 4 && ui.brain().name() == name);
            ui.trigger(&Actions::reset);
        }
        WindowFixture again(0, home.path());
        QVERIFY(again.area().robot->accessibleName() == name && again.brain().games() == 0);

        const QString file = again.path("robot.hexapawn");
        writeFile(file, contentOf(file).replace("R2", QByteArray(30, 'R')));
        VERIFY_CONTAINS(refusalOf([&] { readBrainFile(file); }), "at most 24 letters");
    }

    void readsEachNewBubbleAndLetsItselfFinish() {
        WindowFixture ui(seedFor(shortWin));
        const FakeAudio fake(ui.workspace.audio);
        auto& speaker = *ui.area().caption->findChild<QPushButton*>();
        speaker.click();
        QCOMPARE(fake.voice->said, {"You are White. Click a pawn!"});
        ui.play("a1-a2");
        ui.workspace.playback.setSpeed(Speed::Normal);
        ui.workspace.input.move(moveFrom("c1-c2"));
        Child(ui.workspace, 0).watch();
        QCOMPARE(fake.voice->said.last(), "You win! That bead made me lose. Out it goes!");
        QVERIFY(QTest::qWaitFor(
            [&] { return fake.voice->said.last() == "One box is useless now. It shrinks!"; },
            60'000));
        speaker.click();
        const auto said = fake.voice->said.size();
        ui.trigger(&Actions::newGame);
        QCOMPARE(fake.voice->said.size(), said);
    }

    void theButtonsSayWhatIsMissing() {
        WindowFixture ui;
        QVERIFY(ui.actions().mute->iconText() == "No sound" && !ui.actions().mute->isEnabled());
        VERIFY_CONTAINS(ui.area().caption->findChild<QPushButton*>()->text(), "No voice");
        const FakeAudio fake(ui.workspace.audio);
        clickButton(*ui.area().toolBar, "Sound");
        QVERIFY(ui.workspace.audio.isMuted() && ui.actions().mute->iconText() == "Muted");
    }

    void thePlainViewKeepsTheFacts() {
        WindowFixture ui(seedFor(shortWin));
        ui.workspace.playback.setSpeed(Speed::Normal);
        ui.play("a1-a2");
        ui.runTo(Phase::Pick, 0.9);
        const auto pixelAt = [&](QPointF point) {
            return ui.area().grab().toImage().pixelColor(point.toPoint() + ui.area().robot->pos());
        };
        const QPointF face = ui.area().robot->shape().head.topLeft() + QPointF(8, 30);
        QVERIFY(pixelAt(face) != Theme::current().window);
        const QString said = ui.caption();
        ui.actions().preferences.at(static_cast<int>(Preference::PlainView))->trigger();
        QCOMPARE(ui.caption(), said);
        QCOMPARE(pixelAt(ui.area().robot->shape().head.bottomLeft() + QPointF(8, -8)),
                 Theme::current().window);
        const QColor bead = pixelAt(ui.area().robot->beadPlace().center());
        QVERIFY(bead.red() > 200 && bead.blue() < 100);
        QVERIFY(colorsIn(ui.area()
                             .grab(ui.area().robot->boxPlace().toRect().translated(
                                 ui.area().robot->pos()))
                             .toImage()) > 300);
    }

    void readsInAndikaUnlessTheSystemsFontIsChosen() {
        WindowFixture ui;
        const auto family = [&] { return QFontInfo(ui.area().caption->font()).family(); };
        QCOMPARE(family(), "Andika");
        ui.actions().preferences.at(static_cast<int>(Preference::SystemTypeface))->trigger();
        QCOMPARE(family(), QFontInfo(QApplication::font()).family());
    }
};

TEST_SUITE(RobotTest)
#include "robot_test.moc"
