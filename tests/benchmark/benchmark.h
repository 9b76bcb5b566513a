#pragma once

#include <QElapsedTimer>
#include <QString>

#include <algorithm>
#include <vector>

namespace hexapawn::benchmark {

void measureEngine();
void measureWindow();
/// In a process of its own: shows a window, and prints the time to its first paint and the memory.
int probeStart(const QString& kind, const QString& brainFile, int argc, char** argv);

/// Zero where the system does not tell.
double peakMegabytes();

/// Prints a row of a Markdown table.
void report(const QString& what, const QString& measured, const QString& beside);

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double millisecondsOf(auto work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline QString figure(double value, const char* unit, int decimals = 1) {
    return QString::number(value, 'f', decimals) + QString::fromUtf8(unit);
}

} // namespace hexapawn::benchmark
