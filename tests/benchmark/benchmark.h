#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QString>

#include <algorithm>
#include <vector>

namespace hexapawn::benchmark {

void measureEngine();
void measureWindow();
void measureLesson();
/// Of the process with that id; zero where the system does not tell.
double peakMegabytes(const QString& process = "self");

double megabytesInUse();
/// Prints a row of a Markdown table.
void report(const QString& what, const QString& measured, const QString& beside);

inline double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double millisecondsOf(const auto& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The time until `act` has been done and its result is painted and sent to the display.
double untilPainted(auto act) {
    return millisecondsOf([&] {
        act();
        QCoreApplication::sendPostedEvents();
    });
}

inline QString figure(double value, const char* unit, int decimals = 1) {
    return QString::number(value, 'f', decimals) + QString::fromUtf8(unit);
}

} // namespace hexapawn::benchmark
