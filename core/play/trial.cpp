#include "core/play/trial.h"

namespace hexapawn {

Steps<Trial> Trial::of(Brain brain, TrainingPlan plan, int runs) {
    Trial trial;
    for (; trial.runs < runs; ++trial.runs) {
        auto playing =
            Training::playedToEnd(Training(brain, Generator::stream(0, trial.runs), plan));
        co_yield playing;
        const Training run = playing.result();
        if (run.brain().cannotPlay() == CannotPlay::FirstBoxesEmpty) {
            trial.emptiedAfter.push_back(run.score().games());
        } else if (run.brain().isUnbeatable()) {
            trial.provedAfter.push_back(run.score().games());
        }
    }
    std::ranges::sort(trial.emptiedAfter);
    std::ranges::sort(trial.provedAfter);
    co_return trial;
}

} // namespace hexapawn
