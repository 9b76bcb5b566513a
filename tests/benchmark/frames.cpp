#include "core/games/noughts/noughts.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/child.h"
#include "tests/support/window_fixture.h"

#include <QPixmapCache>
#include <QProcess>

namespace hexapawn::benchmark {
namespace {

using test::WindowFixture;
using Times = std::vector<double>;

/// Plays the same frames three times, each time with no picture cached. A frame's median then
/// shows its own cost, and the worst of all also what else the computer was doing.
void reportFrames(const QString& what, const QString& goal, const std::function<Times()>& play) {
    std::array<Times, 3> rounds;
    double worst = 0;
    for (Times& round : rounds) {
        QPixmapCache::clear();
        round = play();
        worst = std::max(worst, std::ranges::max(round));
    }
    Times frames;
    for (std::size_t frame = 0; frame < rounds[0].size(); ++frame) {
        frames.push_back(median({rounds[0][frame], rounds[1].at(frame), rounds[2].at(frame)}));
    }
    report(what, spread(frames) + figure(worst, " ms").prepend("; in any round "), goal);
}

Times repaintsOf(QWidget& widget) {
    Times times(200);
    std::ranges::generate(times, [&] { return untilPainted([&] { widget.update(); }); });
    return times;
}

void putOnShow(WindowFixture& ui, const Brain& brain) {
    ui.workspace.playback.setSpeed(Speed::Instant);
    ui.use(brain);
    QTest::qWait(200);
}

/// Every frame of those games of a brain, at normal speed.
Times framesOf(WindowFixture& ui, const Brain& brain, const std::vector<int>& games) {
    Playback& playback = ui.workspace.playback;
    putOnShow(ui, brain.after(games.front() - 1));
    playback.forgetWhatWasSeen();
    playback.setSpeed(Speed::Normal);
    Times frames;
    for (const int number : games) {
        const Session before(std::make_shared<Brain>(brain.after(number - 1)));
        untilPainted(
            [&] { ui.workspace.history.commit(replayGame(before, brain.gameLog().game(number))); });
        while (playback.isMoving()) {
            frames.push_back(untilPainted([&] { playback.advance(16); }));
        }
    }
    return frames;
}

/// In a process of its own, in which not even a letter has been drawn before.
Times framesOfFirstRun() {
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(QCoreApplication::applicationFilePath(), {"first-run"});
    process.waitForFinished(-1);
    Times frames;
    for (const QByteArray& line : process.readAllStandardOutput().trimmed().split('\n')) {
        frames.push_back(line.split(' ').first().toDouble());
    }
    return frames;
}

void measureMap(WindowFixture& ui) {
    const Brain brain = test::trained({}, {}, 1);
    std::vector<int> lost;
    for (int number = 1; number <= brain.games(); ++number) {
        if (brain.valueOfGame(number) == Value::Loss) {
            lost.push_back(number);
        }
    }
    ui.workspace.options.setShowsMap(true);
    reportFrames("Frame of a lost game on the map", "8 ms",
                 [&] { return framesOf(ui, brain, lost); });
    ui.workspace.options.setShowsMap(false);
}

void measureWall(WindowFixture& ui) {
    const Brain brain =
        test::trained(Setup::usualFor(noughts::family()), {OpponentKind::Random, 210}, 1);
    putOnShow(ui, Brain());
    report("Changing to MENACE, with its first picture",
           figure(untilPainted([&] { ui.use(brain.after(200)); }), " ms"), "100 ms");
    const auto repaint = [&] { return untilPainted([&] { ui.area().boxes->update(); }); };
    Times anew(9);
    std::ranges::generate(anew, [&] {
        QPixmapCache::clear();
        return repaint();
    });
    report("The wall with every picture drawn anew", figure(median(anew), " ms"),
           "once for a size and theme");
    reportFrames("Frame that repaints the whole wall", "8 ms", [&] {
        repaint();
        return repaintsOf(*ui.area().boxes);
    });
    reportFrames("Frame of a game at the wall", "8 ms",
                 [&] { return framesOf(ui, brain, {201, 202, 203, 204, 205}); });
    reportFrames("Step back at the wall", "16 ms", [&] {
        putOnShow(ui, brain);
        Times steps;
        for (int game = brain.games(); game > 0; game -= 2) {
            steps.push_back(untilPainted([&] { ui.workspace.rewind.showGame(game); }));
        }
        return steps;
    });
}

} // namespace

void printFirstRun() {
    WindowFixture ui(1);
    Playback& playback = ui.workspace.playback;
    playback.setSpeed(Speed::Normal);
    ui.window.guideANewcomer();
    enlarge(ui.window);
    const auto print = [&](double milliseconds) {
        std::printf("%.3f ms in game %d, phase %d at %.2f\n", milliseconds, ui.scene().gameNumber(),
                    static_cast<int>(ui.scene().phase), ui.scene().progress);
    };
    for (test::Child child(ui.workspace, 1); !ui.brain().isUnbeatable();) {
        QTest::qWait(300); // A child takes longer.
        print(untilPainted([&] { child.act(); }));
        while (playback.isMoving()) {
            print(untilPainted([&] { playback.advance(16); }));
        }
    }
}

void measureFrames() {
    {
        QWidget empty;
        enlarge(empty);
        reportFrames("Frame of an empty window", "the baseline", [&] { return repaintsOf(empty); });
    }
    reportFrames("Frame from the first start to unbeatable", "8 ms", framesOfFirstRun);
    WindowFixture ui;
    enlarge(ui.window);
    measureMap(ui);
    measureWall(ui);
}

} // namespace hexapawn::benchmark
