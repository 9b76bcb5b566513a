#include "tests/benchmark/benchmark.h"
#include "tests/support/window_fixture.h"

#include <QApplication>
#include <QMainWindow>

#include <cstdio>

namespace hexapawn::benchmark {

double peakMegabytes(const QString& process) {
    const QString status = test::contentOf("/proc/" + process + "/status");
    return status.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

double megabytesInUse() {
    return QString(test::contentOf("/proc/self/status"))
               .section("VmRSS:", 1)
               .section("kB", 0, 0)
               .toDouble() /
           1024;
}

void enlarge(QWidget& window) {
    constexpr QSize large(1920, 1080);
    window.resize(large);
    window.show();
    QTest::qWait(500);
    if (window.size() != large) {
        qFatal("The screen is too small for a window of 1920 by 1080 pixels.");
    }
}

QString spread(std::vector<double> times) {
    std::ranges::sort(times);
    return QStringLiteral("median %1, 99th percentile %2, worst %3")
        .arg(figure(median(times), ""), figure(times[times.size() * 99 / 100], ""),
             figure(times.back(), " ms"));
}

void report(const QString& what, const QString& measured, const QString& beside) {
    std::printf("| %s | %s | %s |\n", qUtf8Printable(what), qUtf8Printable(measured),
                qUtf8Printable(beside));
    std::fflush(stdout);
}

} // namespace hexapawn::benchmark

/// With the argument `engine`, `frames`, `window`, `commands`, `children`, `lesson` or `workshop`
/// it measures only that. The first needs no display.
int main(int argc, char** argv) {
    using namespace hexapawn::benchmark;
    const QStringList arguments(argv + 1, argv + argc);
    if (arguments.value(0) == "empty-window") { // The baseline for the program's start.
        const QApplication application(argc, argv);
        QMainWindow window;
        window.resize(1366, 700);
        window.show();
        return QApplication::exec();
    }
    if (arguments.value(0) == "first-run") {
        const QApplication application(argc, argv);
        hexapawn::test::prepareApplication();
        printFirstRun();
        return 0;
    }
    report("What", "Measured", "Baseline and goal");
    report("---", "---", "---");
    const auto wants = [&](const char* part) {
        return arguments.isEmpty() || arguments.contains(part);
    };
    if (wants("engine")) {
        measureEngine();
    }
    if (wants("frames") || wants("window") || wants("lesson") || wants("commands") ||
        wants("children") || wants("workshop")) {
        const QApplication application(argc, argv);
        hexapawn::test::prepareApplication();
        if (wants("frames")) {
            measureFrames();
        }
        if (wants("window")) {
            measureWindow();
        }
        if (wants("commands")) {
            measureCommands();
        }
        if (wants("children")) {
            measureChildren();
        }
        if (wants("lesson")) {
            measureLesson();
        }
        if (wants("workshop")) {
            measureWorkshop();
        }
    }
    return 0;
}
