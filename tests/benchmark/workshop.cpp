#include "tests/benchmark/benchmark.h"
#include "tests/support/window_fixture.h"

namespace hexapawn::benchmark {

void measureWorkshop() {
    test::WindowFixture ui;
    enlarge(ui.window);
    ui.show(PageId::Workshop);
    Workshop& workshop = ui.workspace.workshop;
    std::vector<double> held;
    const auto count = [&](const Choices& choices) {
        return millisecondsOf([&] {
            held.push_back(untilPainted([&] { workshop.change({.choices = choices}); }));
            while (workshop.isCounting()) {
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            QCoreApplication::sendPostedEvents();
        });
    };

    count({{"board", "4x3"}});
    const double baseline = count({{"board", "3x3"}});
    const double before = peakMegabytes();
    const double refusal = count({{"board", "4x4"}, {"step", "both"}});
    report("4×4 Breakthrough is refused",
           figure(refusal, " ms, peak memory ") + figure(peakMegabytes(), " MB"),
           figure(before, " MB before; 1000 ms and 200 MB"));

    Generator chance(1);
    std::vector<double> within;
    std::vector<double> beyond;
    int mostPositions = 0;
    for (int game = 0; game < 1000; ++game) {
        const double time = count(test::randomPawnGame(chance, 25));
        const auto* census = std::get_if<Census>(&workshop.answer());
        (census != nullptr ? within : beyond).push_back(time);
        mostPositions = std::max(mostPositions, census != nullptr ? census->positions : 0);
    }
    report(QStringLiteral("%1 games within the limits, of up to %2 positions")
               .arg(within.size())
               .arg(mostPositions),
           spread(within), "Hexapawn " + figure(baseline, " ms; 100 ms"));
    report(QStringLiteral("%1 games beyond them").arg(beyond.size()), spread(beyond), "1000 ms");
    report("A change holds the window", spread(held), "50 ms");
    report("Peak memory after all", figure(peakMegabytes(), " MB"), "200 MB");
}

} // namespace hexapawn::benchmark
