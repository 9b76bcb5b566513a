#include "tests/benchmark/benchmark.h"
#include "tests/support/child.h"

namespace hexapawn::benchmark {

void measureChildren() {
    constexpr int children = 1000;
    std::vector<double> minutes;
    std::vector<double> games;
    double longestAnimation = 0;
    int mostLosses = 0;
    for (int seed = 1; seed <= children; ++seed) {
        PlayModel model;
        model.history.begin(Transition{Session(std::make_shared<const Brain>(), Generator(seed))});
        model.startGuide();
        test::Child child(model, children + seed);
        child.playUntilUnbeatable();
        minutes.push_back(child.seconds / 60);
        games.push_back(model.history.brain().games());
        longestAnimation = std::max(longestAnimation, child.longestAnimation);
        mostLosses = std::max(mostLosses, child.mostLossesRunning);
    }
    std::ranges::sort(minutes);
    report("Half of 1,000 children reach unbeatable within",
           figure(median(minutes), " min") + figure(median(games), " games)", 0).prepend(" ("),
           "7 min");
    report("95 in 100 within",
           figure(minutes[children * 95 / 100], " min") +
               figure(minutes.back(), " min)").prepend(" (the slowest "),
           "10 min");
    report("Most animation in a game after the third", figure(longestAnimation, " s"), "10 s");
    report("Most games that a child lost running", QString::number(mostLosses),
           "the hunt is offered after 2");
}

} // namespace hexapawn::benchmark
