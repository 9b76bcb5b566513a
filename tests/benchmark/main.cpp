#include "tests/benchmark/benchmark.h"
#include "tests/support/games.h"

#include <QApplication>

#include <cstdio>

namespace hexapawn::benchmark {

double peakMegabytes() {
    const QString status = test::contentOf("/proc/self/status");
    return status.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

void report(const QString& what, const QString& measured, const QString& beside) {
    std::printf("| %s | %s | %s |\n", qUtf8Printable(what), qUtf8Printable(measured),
                qUtf8Printable(beside));
    std::fflush(stdout);
}

} // namespace hexapawn::benchmark

/// With the argument `engine` it measures only that, and needs no display.
int main(int argc, char** argv) {
    using namespace hexapawn::benchmark;
    const QStringList arguments(argv + 1, argv + argc);
    if (arguments.value(0) == "probe") {
        return probeStart(arguments.value(1), arguments.value(2), argc, argv);
    }
    report("What", "Measured", "Baseline and goal");
    report("---", "---", "---");
    measureEngine();
    if (arguments.value(0) != "engine") {
        const QApplication application(argc, argv);
        measureWindow();
    }
    return 0;
}
