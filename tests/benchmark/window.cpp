#include "tests/benchmark/benchmark.h"
#include "tests/support/window_fixture.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QProcess>
#include <QScrollBar>

namespace hexapawn::benchmark {
namespace {

using test::WindowFixture;

/// The time until `act` has been done and its result is painted and sent to the display.
double untilPainted(auto act) {
    return millisecondsOf([&] {
        act();
        QCoreApplication::sendPostedEvents();
    });
}

QString spread(std::vector<double> times) {
    std::ranges::sort(times);
    return QStringLiteral("median %1, 99th percentile %2, worst %3")
        .arg(figure(median(times), ""), figure(times[times.size() * 99 / 100], ""),
             figure(times.back(), " ms"));
}

class PaintWatcher : public QObject {
public:
    bool painted = false;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        painted = painted || event->type() == QEvent::Paint;
        return false;
    }
};

struct Start {
    double milliseconds = 0;
    double megabytes = 0;
};

Start measureStart(const QString& kind, const QString& brainFile = {}) {
    std::vector<double> times;
    std::vector<double> memory;
    for (int round = 0; round < 9; ++round) {
        QProcess probe;
        times.push_back(millisecondsOf([&] {
            probe.start(QCoreApplication::applicationFilePath(), {"probe", kind, brainFile});
            probe.waitForReadyRead();
        }));
        memory.push_back(probe.readAll().toDouble());
        probe.waitForFinished();
    }
    return {median(times), median(memory)};
}

void measureStarts() {
    const Start empty = measureStart("empty");
    const Start full = measureStart("hexapawn");
    report("Start to first paint",
           figure(full.milliseconds, " ms, ", 0) +
               figure(full.milliseconds / empty.milliseconds, "×"),
           "empty QMainWindow " + figure(empty.milliseconds, " ms; at most 3×", 0));
    report("Peak memory by then",
           figure(full.megabytes, " MB, ", 0) + figure(full.megabytes / empty.megabytes, "×"),
           "empty QMainWindow " + figure(empty.megabytes, " MB; at most 2.5×", 0));
}

/// Plays games at normal speed, frame by frame, up to the one that is celebrated.
void measureFrames(WindowFixture& ui) {
    Playback& playback = ui.workspace.playback;
    const Brain brain = test::trained({}, {}, 1);
    playback.setSpeed(Speed::Normal);
    std::vector<double> times;
    for (int number = brain.games() - 3; number <= brain.games(); ++number) {
        const Session before{std::make_shared<Brain>(brain.after(number - 1))};
        untilPainted(
            [&] { ui.workspace.history.commit(replayGame(before, brain.history().game(number))); });
        while (playback.isMoving()) {
            times.push_back(untilPainted([&] { playback.advance(16); }));
        }
    }
    playback.setSpeed(Speed::Instant);
    report(QStringLiteral("Animation frame (%1 frames)").arg(times.size()), spread(times), "8 ms");

    QTest::qWait(1000);
    int wakeUps = 0;
    QEventLoop idle;
    QTimer::singleShot(2000, Qt::PreciseTimer, &idle, &QEventLoop::quit);
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock,
                     &idle, [&] { ++wakeUps; });
    idle.exec();
    report("Times the idle event loop went to sleep in 2 s", QString::number(wakeUps),
           "1 if nothing wakes it");
}

std::vector<double> timeMoves(WindowFixture& ui, int moves) {
    std::vector<double> times;
    while (std::ssize(times) < moves) {
        if (!ui.scene().takesMoves()) {
            untilPainted([&] { ui.workspace.input.newGame(); });
        }
        const Moves legal = ui.scene().boxMap().graph().moves(ui.scene().game.position());
        times.push_back(untilPainted([&] {
            ui.workspace.input.move(legal[static_cast<int>(times.size()) % legal.size()]);
        }));
        QTest::qWait(20); // So that saving runs beside the following moves.
    }
    return times;
}

void measureManyGames(WindowFixture& ui) {
    ui.use(Brain());
    QTest::qWait(50);
    const double training = untilPainted([&] {
        ui.workspace.trainer.start({OpponentKind::Random, 10'000}, false);
        while (ui.workspace.trainer.isRunning()) {
            QCoreApplication::processEvents();
        }
    });
    report("10,000 instant games, on screen", figure(training, " ms"), "100 ms");

    const QString file = ui.path("many.hexapawn");
    for (const int games : {25'000, 50'000, 100'000}) {
        BrainFile::save(file, {test::trained({}, {OpponentKind::Random, games}, 1)});
        const Start start = measureStart("hexapawn", file);
        report(QStringLiteral("Start and open %L1 games").arg(games),
               figure(start.milliseconds, " ms, ", 0) + figure(start.megabytes, " MB", 0),
               "1 s; no faster than the games");
    }
    for (const Rule rule : {Rule::KeepLast, Rule::Reward}) {
        const QString name = rule == Rule::Reward ? "reward" : "keep-last";
        ui.use(test::trained({.rule = rule}, {OpponentKind::Random, 99'900}, 1));
        QTest::qWait(50);
        report("Move at 99,900 games, " + name, spread(timeMoves(ui, 100)), "16 ms");
        std::vector<double> times;
        for (int game = 99'900; game > 0; game -= 999) {
            times.push_back(untilPainted([&] { ui.workspace.rewind.showGame(game); }));
        }
        report("Rewind step at 99,900 games, " + name, spread(times), "16 ms");
    }
}

void measureOctapawn(WindowFixture& ui) {
    ui.use(Brain());
    QTest::qWait(500);
    report("New 4×4 machine, ready to play",
           figure(untilPainted([&] {
                      ui.window.files().newMachine(
                          {pawns::variant({4, 4}), pawns::white, BoxSet::Folded});
                  }),
                  " ms"),
           "100 ms");
    report("4×4 move, with the meter", spread(timeMoves(ui, 100)), "16 ms");
    auto* bar = ui.area().boxes->findChild<QScrollBar*>();
    std::vector<double> times(300);
    for (int frame = 0; frame < 300; ++frame) {
        times[frame] = untilPainted([&] { bar->setValue(frame * (bar->maximum() / 300)); });
    }
    report("4×4 panel, dragged from top to bottom", spread(times), "16 ms");

    const StoredBrain large{
        test::trained({pawns::variant({4, 4}), pawns::white, BoxSet::All, Rule::Reward},
                      {OpponentKind::Random, Brain::maxGames}, 1)};
    const QString file = ui.path("large.hexapawn");
    report("4×4 reward, 100,000 games: saving",
           figure(millisecondsOf([&] { BrainFile::save(file, large); }), " ms", 0),
           "well within a second");
    ui.use(Brain());
    report("4×4 reward, 100,000 games: opening",
           figure(untilPainted([&] { ui.workspace.document.open(file); }), " ms", 0), "1 s");
    times.clear();
    for (int game = Brain::maxGames; game > 0; game -= 1000) {
        times.push_back(untilPainted([&] { ui.workspace.rewind.showGame(game); }));
    }
    report("4×4 reward, 100,000 games: rewind step", spread(times), "16 ms");
}

} // namespace

int probeStart(const QString& kind, const QString& brainFile, int argc, char** argv) {
    const QApplication application(argc, argv);
    const auto showAndReport = [](QMainWindow& window) {
        PaintWatcher watcher;
        window.centralWidget()->installEventFilter(&watcher);
        window.resize(1366, 700);
        window.show();
        while (!watcher.painted) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        std::printf("%f\n", peakMegabytes());
        std::fflush(stdout);
    };
    if (kind == "empty") {
        QMainWindow window;
        window.setCentralWidget(new QWidget);
        showAndReport(window);
        return 0;
    }
    const QTemporaryDir home;
    test::prepareApplication();
    Workspace workspace({home.path(), home.path()});
    MainWindow window(workspace, 1);
    if (!brainFile.isEmpty()) {
        workspace.document.open(brainFile);
    }
    showAndReport(window);
    return 0;
}

void measureWindow() {
    test::prepareApplication();
    measureStarts();
    WindowFixture ui;
    ui.window.resize(1920, 1080);
    QTest::qWait(500);
    report("Window for the rest",
           QStringLiteral("%1×%2").arg(ui.window.width()).arg(ui.window.height()), "1920×1080");
    measureFrames(ui);
    measureManyGames(ui);
    measureOctapawn(ui);
}

} // namespace hexapawn::benchmark
