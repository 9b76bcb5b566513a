#include "app/cli/written_commands.h"
#include "core/formats/csv.h"
#include "core/games/noughts/noughts.h"
#include "core/play/experiment.h"
#include "core/play/studies.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/games.h"

namespace hexapawn::benchmark {
namespace {

/// The baseline: keep-last against random play over flat tables. It records and proves nothing.
class BareLoop {
public:
    BareLoop() {
        const BoxMap& map = BoxMap::of({});
        for (int index = 0; index < map.nodeCount(); ++index) {
            const Node& node = map.node(static_cast<NodeId>(index));
            Flat& flat = m_nodes.emplace_back();
            flat.branches = node.branches;
            flat.box = static_cast<std::uint8_t>(node.box);
            std::transform(node.next.begin(), node.next.begin() + 4, flat.next.begin(),
                           [](NodeId next) { return static_cast<std::uint8_t>(next); });
        }
        for (const BoxId box : map.boxIds()) {
            m_fresh[indexOf(box)].count = static_cast<std::uint8_t>(map.box(box).arrows.size());
        }
    }

    /// Gives the mean losses, which shows that it does the same work.
    double run(int machines, int games) {
        std::int64_t losses = 0;
        for (int machine = 0; machine < machines; ++machine) {
            m_boxes = m_fresh;
            for (int game = 0; game < games; ++game) {
                losses += play() ? 0 : 1;
            }
        }
        return static_cast<double>(losses) / machines;
    }

private:
    struct Flat {
        std::array<std::uint8_t, 4> next{};
        std::uint8_t branches = 0;
        std::uint8_t box = 0;
    };
    struct Beads {
        std::array<std::uint8_t, 4> arrows{0, 1, 2, 3};
        std::uint8_t count = 0;
    };

    std::uint64_t below(std::uint64_t count) {
        return ((m_generator.next() >> 32U) * count) >> 32U;
    }

    bool play() {
        Beads* blamed = nullptr;
        std::uint64_t blamedBead = 0;
        for (const Flat* node = m_nodes.data(); node->branches > 0;) {
            node = &m_nodes[node->next[below(node->branches)]];
            if (node->branches == 0) {
                if (blamed != nullptr) {
                    blamed->arrows[blamedBead] = blamed->arrows[--blamed->count];
                }
                return false;
            }
            Beads& box = m_boxes[node->box];
            const std::uint64_t bead = below(box.count);
            blamed = box.count > 1 ? &box : blamed;
            blamedBead = box.count > 1 ? bead : blamedBead;
            node = &m_nodes[node->next[box.arrows[bead]]];
        }
        return true;
    }

    std::vector<Flat> m_nodes;
    std::array<Beads, 24> m_fresh{};
    std::array<Beads, 24> m_boxes{};
    Generator m_generator{1};
};

/// In many short rounds, each beside its own baseline, since the computer's speed drifts.
void compare(int machines, int games) {
    const double millions = 1e-6 * machines * games;
    double bareLosses = 0;
    double productLosses = 0;
    const auto rateOn = [&](int threads) {
        return 1000 * millions / millisecondsOf([&] {
                   productLosses = runExperiment({.machines = machines, .games = games}, threads)
                                       .result()
                                       .meanLosses();
               });
    };
    std::vector<double> bare;
    std::vector<double> one;
    std::vector<double> two;
    std::vector<double> oneToBare;
    std::vector<double> twoToOne;
    for (int round = 0; round < 41; ++round) {
        bare.push_back(1000 * millions /
                       millisecondsOf([&] { bareLosses = BareLoop().run(machines, games); }));
        one.push_back(rateOn(1));
        two.push_back(rateOn(2));
        oneToBare.push_back(one.back() / bare.back());
        twoToOne.push_back(two.back() / one.back());
    }
    const QString what = QStringLiteral("%1 machines × %2 games").arg(machines).arg(games);
    report(what + ", one core",
           figure(median(one), " M games/s, ") + figure(median(oneToBare), "×", 2),
           "bare loop " + figure(median(bare), " M games/s; at least 0.8×"));
    report(what + ", two cores",
           figure(median(two), " M games/s, ") + figure(median(twoToOne), "× one core", 2),
           "at least 1.8×");
    report(what + ", mean losses", figure(productLosses, "", 3),
           "bare loop " + figure(bareLosses, "", 3));
}

/// The baseline for MENACE: the usual rewards against random play, with a count for each arrow.
double bareMenaceLosses(int machines, int games) {
    const Machine fresh(Setup::usualFor(noughts::family()));
    const BoxMap& map = fresh.boxMap();
    struct Beads {
        std::array<int, 7> counts{};
        int total = 0;
    };
    std::vector<Beads> start(map.boxCount());
    for (const BoxId box : map.boxIds()) {
        for (const Bead bead : map.beadsOf(box)) {
            start[indexOf(box)].total += start[indexOf(box)].counts[indexOf(bead.marker)] =
                fresh.count(bead);
        }
    }
    Generator generator(1);
    const auto below = [&](int count) {
        return static_cast<int>(((generator.next() >> 32U) * static_cast<unsigned>(count)) >> 32U);
    };
    const auto play = [&](std::vector<Beads>& boxes) {
        ShortList<std::pair<Beads*, int>, 4> used;
        const Node* node = &map.node(NodeId::Start);
        while (node->branches > 0 && (!node->opensBox() || boxes[indexOf(node->box)].total > 0)) {
            int branch = 0;
            if (node->opensBox()) {
                Beads& box = boxes[indexOf(node->box)];
                for (int bead = below(box.total); bead >= box.counts[branch]; ++branch) {
                    bead -= box.counts[branch];
                }
                used.append({&box, branch});
            } else {
                branch = below(node->branches);
            }
            node = &map.node(node->next[branch]);
        }
        const int amount =
            std::array{-1, 1, 3}[node->branches > 0 ? 0 : static_cast<int>(node->value)];
        for (const auto& [box, branch] : used) {
            box->counts[branch] += amount;
            box->total += amount;
        }
        return amount < 0 ? 1 : 0;
    };
    std::int64_t losses = 0;
    std::vector<Beads> boxes;
    for (int machine = 0; machine < machines; ++machine) {
        boxes = start;
        for (int game = 0; game < games; ++game) {
            losses += play(boxes);
        }
    }
    return static_cast<double>(losses) / machines;
}

/// In millions of games a second, as the median of five rounds.
double rateOf(const Experiment& experiment, auto run) {
    std::vector<double> rates(5);
    std::ranges::generate(
        rates, [&] { return 1e-3 * experiment.machines * experiment.games / millisecondsOf(run); });
    return median(rates);
}

void measureMenace() {
    const Experiment experiment{Setup::usualFor(noughts::family()), OpponentKind::Random, 5000,
                                1000};
    std::array<double, 2> losses{};
    const double bare = rateOf(
        experiment, [&] { losses[0] = bareMenaceLosses(experiment.machines, experiment.games); });
    const double product =
        rateOf(experiment, [&] { losses[1] = runExperiment(experiment, 1).result().meanLosses(); });
    report("MENACE, 5000 machines × 1000 games, one core",
           figure(product, " M games/s, ") + figure(product / bare, "×", 2),
           "bare loop " + figure(bare, " M games/s; at least 0.5×"));
    report("MENACE, mean losses", figure(losses[1], ""), "bare loop " + figure(losses[0], ""));
}

void measureOdds() {
    const Setup large = Setup::learnable(pawns::variant({4, 4}), {});
    const auto rateAgainst = [&](OpponentKind opponent) {
        const Experiment experiment{large, opponent, 3000, 300};
        return rateOf(experiment, [&] { runExperiment(experiment, 1).result(); });
    };
    const double random = rateAgainst(OpponentKind::Random);
    const double coach = rateAgainst(OpponentKind::Coach);
    report("4×4 with the coach, one core",
           figure(coach, " M games/s, ", 2) + figure(random / coach, "× slower"),
           "random " + figure(random, " M games/s; at most 50×"));
    const Brain brain = test::trained({large.variant, large.side, large.boxes, Rule::Reward},
                                      {OpponentKind::Random, Brain::maxGames}, 1);
    const double anew = millisecondsOf([&] {
                            for (int round = 0; round < 1000; ++round) {
                                oddsOf(brain.machine());
                            }
                        }) /
                        10;
    report("4×4 reward, CSV of 100,000 games",
           figure(millisecondsOf([&] { gamesAsCsv(brain).result(); }) / 1000, " s"),
           "odds from nothing " + figure(anew, " s; 5 s", 0));
}

void measureDials() {
    const auto secondsFor = [](LearnerKind learner) {
        return millisecondsOf([&] {
                   runExperiment({.setup = largeBoardFor(learner), .machines = 1000, .games = 1000},
                                 1)
                       .result();
               }) /
               1000;
    };
    // The dials come first, and so their time includes building the game.
    const double dials = secondsFor(LearnerKind::Dials);
    report("1000 dial machines × 1000 games of 4×4, one core", figure(dials, " s", 2),
           "boxes " + figure(secondsFor(LearnerKind::Boxes), " s; 2 s", 2));
}

} // namespace

void measureEngine() {
    compare(25'000, 200);
    compare(5000, 1000);

    const double before = peakMegabytes();
    const double time =
        millisecondsOf([&] { runExperiment({.machines = 1'000'000, .games = 200}, 2).result(); });
    report("1000000 machines × 200 games, two cores",
           figure(time / 1000, " s, peak memory ") + figure(peakMegabytes(), " MB"),
           figure(before, " MB before; no growth"));
    measureMenace();
    measureDials();
    measureOdds();
}

} // namespace hexapawn::benchmark
