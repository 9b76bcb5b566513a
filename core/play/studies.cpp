#include "core/play/studies.h"

#include "core/analysis/ways.h"
#include "core/play/training.h"

#include <cmath>
#include <numeric>

namespace hexapawn {
namespace {

constexpr std::uint64_t studySeed = 1;

Steps<ExperimentResult> raceOf(LearnerKind learner) {
    constexpr int machines = 500;
    return runExperiment({largeBoardFor(learner), OpponentKind::Random, machines,
                          GeneralisingStudy::games, studySeed},
                         1);
}

/// Marks each position that comes up, and its mirror image, which shares its box.
void trainAndMark(AnyLearner& learner, Generator& generator, std::vector<bool>& isSeen) {
    const GameGraph& graph = learner->boxMap().graph();
    Opponent random(OpponentKind::Random);
    for (int number = 0; number < GeneralisingStudy::games; ++number) {
        const Game game = random.play(*learner, generator);
        learner.learn(game);
        PositionId position = PositionId::Start;
        for (const Move move : game.moves()) {
            for (const Symmetry symmetry : graph.symmetries()) {
                isSeen[indexOf(graph.image(position, symmetry))] = true;
            }
            position = graph.after(position, move);
        }
    }
}

struct Exam {
    std::vector<PositionId> positions;
    /// The sum of its chances to pick a winning move in them.
    double right = 0;
};

Exam examOf(const Learner& learner, const std::vector<bool>& isSeen) {
    const BoxMap& map = learner.boxMap();
    Exam exam;
    for (int index = 0; index < map.nodeCount(); ++index) {
        const auto id = static_cast<NodeId>(index);
        const Node& node = map.node(id);
        const auto wins = [&](NodeId next) { return map.node(next).value == Value::Win; };
        if (!node.opensBox() || node.value != Value::Win || isSeen[indexOf(map.position(id))] ||
            std::ranges::all_of(node.successors(), wins)) {
            continue;
        }
        exam.positions.push_back(map.position(id));
        for (int branch = 0; branch < node.branches; ++branch) {
            if (wins(node.next[branch])) {
                exam.right += learner.weightOf(node.beadOf(branch)) / learner.weightOf(node.box);
            }
        }
    }
    return exam;
}

/// Against random play, which opens with that branch if there is one.
Game gameOpeningWith(const Learner& learner, std::optional<int> opening, Generator& generator) {
    const GameGraph& graph = learner.boxMap().graph();
    Game game;
    if (opening) {
        game.play(graph, graph.moves(PositionId::Start)[*opening]);
    }
    while (!game.isOver()) {
        game.play(graph,
                  game.toMove() == learner.setup().side
                      ? learner.moveIn(game, generator).value()
                      : Opponent(OpponentKind::Random).choose(graph, game.position(), generator));
    }
    return game;
}

void addMachine(OpeningStudy::Losses& losses, std::optional<int> opening, Generator generator) {
    DialMachine machine(Setup().with(LearnerKind::Dials));
    const Node& start = machine.boxMap().node(NodeId::Start);
    Forecast forecast(machine, Forecast::Against::Random);
    for (auto& byOpening : losses) {
        for (int branch = 0; branch < start.branches; ++branch) {
            byOpening.at(branch) += forecast.chanceAt(start.next[branch]) / OpeningStudy::machines;
        }
        forecast.update(machine, machine.learn(gameOpeningWith(machine, opening, generator)));
    }
}

} // namespace

Setup largeBoardFor(LearnerKind learner) {
    return Setup::learnable(catalog::families().front()->ladder.back(), {}).with(learner);
}

Steps<GeneralisingStudy> GeneralisingStudy::run() {
    constexpr int pairs = 30;
    constexpr std::size_t mostExamples = 12;
    GeneralisingStudy study;
    co_yield Progress();
    for (int kind = 0; kind < 2; ++kind) {
        auto racing = raceOf(static_cast<LearnerKind>(kind));
        co_yield racing;
        study.learners.push_back({racing.result()});
    }
    std::size_t positions = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        co_yield Progress{1.0 * pair / pairs};
        Generator generator = Generator::stream(studySeed, pair);
        AnyLearner boxes(largeBoardFor(LearnerKind::Boxes));
        AnyLearner dials(largeBoardFor(LearnerKind::Dials));
        std::vector<bool> isSeen(boxes->boxMap().graph().size());
        trainAndMark(boxes, generator, isSeen);
        trainAndMark(dials, generator, isSeen);
        const Exam exam = examOf(*boxes, isSeen);
        study.learners.front().right += exam.right;
        study.learners.back().right += examOf(*dials, isSeen).right;
        positions += exam.positions.size();
        if (study.examples.size() < mostExamples) {
            study.examples.push_back(
                exam.positions[generator.below(static_cast<int>(exam.positions.size()))]);
        }
    }
    for (Entrant& learner : study.learners) {
        learner.right /= static_cast<double>(positions);
    }
    study.newPositions = static_cast<int>(positions / pairs);
    co_return study;
}

double OpeningStudy::onAnyOpening(const Losses& losses) const {
    return std::reduce(losses.back().begin(), losses.back().end()) / openings;
}

double OpeningStudy::onOtherOpenings() const {
    return ((onAnyOpening(taughtOne) * openings) - taughtOne.back()[taughtOpening]) /
           (openings - 1);
}

Steps<OpeningStudy> OpeningStudy::run() {
    constexpr int machinesInAStep = 20;
    OpeningStudy study{Losses(games + 1), Losses(games + 1),
                       Setup().variant->graph().moves(PositionId::Start).size()};
    for (int machine = 0; machine < machines; ++machine) {
        if (machine % machinesInAStep == 0) {
            co_yield Progress{1.0 * machine / machines};
        }
        addMachine(study.taughtOne, taughtOpening, Generator::stream(studySeed, machine));
        addMachine(study.taughtAll, std::nullopt, Generator::stream(studySeed, machine));
    }
    co_return study;
}

Steps<HoleStudy> HoleStudy::run() {
    co_yield Progress();
    auto racing = raceOf(LearnerKind::Dials);
    co_yield racing;
    Training training(Brain(largeBoardFor(LearnerKind::Dials)), Generator(studySeed),
                      {OpponentKind::Random, games});
    training.playToEnd();
    const Learner& learner = training.brain().learner();
    HoleStudy study{racing.result(), std::make_shared<const Brain>(training.brain()),
                    oddsOf(learner), Ways(learner).toBeatIt()};
    co_return study;
}

Steps<Dials> bestSmallDials(Setup setup) {
    constexpr int settingsInAStep = 300;
    const std::vector<Clue> clues = setup.variant->family().clues();
    const auto settings = static_cast<int>(std::lround(std::pow(3, clues.size())));
    DialMachine machine(setup);
    Dials best;
    std::pair fewest(Ways(machine).toBeatIt(), 0);
    for (int setting = 0; setting < settings; ++setting) {
        if (setting % settingsInAStep == 0) {
            co_yield Progress{1.0 * setting / settings};
        }
        Dials dials;
        int turns = 0;
        int digits = setting;
        for (const Clue clue : clues) {
            dials.set(clue, (digits % 3) - 1);
            turns += std::abs(dials[clue]);
            digits /= 3;
        }
        machine.setDials(dials);
        if (const std::pair left(Ways(machine).toBeatIt(), turns); left < fewest) {
            fewest = left;
            best = dials;
        }
    }
    co_return best;
}

} // namespace hexapawn
