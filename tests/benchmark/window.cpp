#include "core/disk/documents_on_disk.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/window_fixture.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QProcess>
#include <QScrollArea>
#include <QScrollBar>

namespace hexapawn::benchmark {
namespace {

using test::WindowFixture;

struct Start {
    double milliseconds = 0;
    double megabytes = 0;
};

/// Of a new user's process, until the plug-in in it tells of the first paint.
Start measureStart(const QString& program, const QStringList& arguments) {
    std::vector<double> times;
    std::vector<double> memory;
    for (int round = 0; round < 9; ++round) {
        const QTemporaryDir home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home.path());
        environment.insert("XDG_CONFIG_HOME", home.path());
        environment.insert("QT_PLUGIN_PATH", HEXAPAWN_PLUGINS);
        environment.insert("QT_QPA_GENERIC_PLUGINS", "firstpaint");
        QProcess process;
        process.setProcessEnvironment(environment);
        times.push_back(millisecondsOf([&] {
            process.start(program, arguments);
            if (!process.waitForReadyRead()) {
                qFatal("The program painted nothing.");
            }
        }));
        memory.push_back(peakMegabytes(QString::number(process.processId())));
        process.kill();
        process.waitForFinished();
    }
    return {median(times), median(memory)};
}

void measureStarts() {
    const Start empty = measureStart(QCoreApplication::applicationFilePath(), {"empty-window"});
    const Start full = measureStart(HEXAPAWN_PROGRAM, {"--no-guide"});
    report("Start to first paint",
           figure(full.milliseconds, " ms, ", 0) +
               figure(full.milliseconds / empty.milliseconds, "×"),
           "empty QMainWindow " + figure(empty.milliseconds, " ms; at most 3×", 0));
    report("Peak memory by then",
           figure(full.megabytes, " MB, ", 0) + figure(full.megabytes / empty.megabytes, "×"),
           "empty QMainWindow " + figure(empty.megabytes, " MB; at most 2.5×", 0));
}

void measureRest() {
    QTest::qWait(1000);
    int wakeUps = 0;
    QEventLoop idle;
    QTimer::singleShot(2000, Qt::PreciseTimer, &idle, &QEventLoop::quit);
    QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock,
                     &idle, [&] { ++wakeUps; });
    idle.exec();
    report("Wake-ups in two idle seconds", QString::number(wakeUps - 1), "none");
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
        ui.workspace.trainer.start({OpponentKind::Random, 10'000}, Showing::ResultOnly);
        while (ui.workspace.trainer.isRunning()) {
            QCoreApplication::processEvents();
        }
    });
    report("10,000 instant games, on screen", figure(training, " ms"), "100 ms");

    const QString file = ui.path("many.hexapawn");
    for (const int games : {25'000, 50'000, 100'000}) {
        writeBrainFile(file, {test::trained({}, {OpponentKind::Random, games}, 1)});
        const double time = untilPainted([&] { ui.open(file); });
        report(QStringLiteral("Open %L1 games").arg(games), figure(time, " ms", 0),
               "no faster than the games");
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
                      ui.window.commands().machine.newMachine(
                          {pawns::variant({4, 4}), pawns::white, BoxSet::Folded});
                  }),
                  " ms"),
           "100 ms");
    report("4×4 move", spread(timeMoves(ui, 100)), "16 ms");
    ui.workspace.options.setShowsMap(true);
    QTest::qWait(100);
    report("4×4 move on the map", spread(timeMoves(ui, 100)), "16 ms");
    ui.workspace.options.setShowsMap(false);
    QTest::qWait(100);
    auto* bar = ui.area().boxes->findChild<QScrollArea*>()->verticalScrollBar();
    if (!bar->isVisible()) {
        qFatal("The boxes do not scroll.");
    }
    std::vector<double> times(300);
    for (int frame = 0; frame < 300; ++frame) {
        times[frame] = untilPainted([&] { bar->setValue(frame * (bar->maximum() / 300)); });
    }
    report("4×4 panel, dragged from top to bottom", spread(times), "16 ms");

    const StoredBrain large{
        test::trained({pawns::variant({4, 4}), pawns::white, BoxSet::All, Rule::Reward},
                      {OpponentKind::Random, Brain::maxGames}, 1)};
    ui.use(large.brain);
    times.clear();
    for (int game = Brain::maxGames; game > 0; game -= 1000) {
        times.push_back(untilPainted([&] { ui.workspace.rewind.showGame(game); }));
    }
    report("4×4 reward, 100,000 games: rewind step", spread(times), "16 ms");
}

} // namespace

void measureWindow() {
    measureStarts();
    WindowFixture ui;
    enlarge(ui.window);
    measureRest();
    measureManyGames(ui);
    measureOctapawn(ui);
}

} // namespace hexapawn::benchmark
