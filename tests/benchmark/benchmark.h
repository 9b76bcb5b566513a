#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QString>
#include <QWidget>

#include <algorithm>
#include <vector>

namespace hexapawn::benchmark {

void measureEngine();
void measureFrames();
void measureWindow();
void measureLesson();
void measureCommands();
void measureChildren();
void measureWorkshop();
/// The time of every frame, a line each, while a child plays from the first start to unbeatable.
void printFirstRun();
/// Of the process with that id; zero where the system does not tell.
double peakMegabytes(const QString& process = "self");

double megabytesInUse();
/// To 1920 by 1080 pixels.
void enlarge(QWidget& window);
/// The median, the 99th percentile and the worst.
QString spread(std::vector<double> times);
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
