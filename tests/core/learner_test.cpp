#include "core/analysis/opponent.h"
#include "core/analysis/ways.h"
#include "tests/support/games.h"
#include "tests/support/suite.h"

#include <QTest>

#include <map>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// It has no beads: a loss halves the weight of every branch that it took.
class Halver final : public Learner {
public:
    Halver() : Learner(Setup()) {}

    [[nodiscard]] bool learnsFrom(Value value) const override { return value == Value::Loss; }

    using Learner::weightOf;
    [[nodiscard]] double weightOf(Bead branch) const override {
        const auto found = m_halvings.find({branch.box, branch.marker});
        return std::ldexp(1, found == m_halvings.end() ? 0 : -found->second);
    }
    Lesson learn(const Game& game) override {
        Lesson lesson;
        if (game.valueFor(boxMap().machineSide()) == Value::Loss) {
            for (const Bead branch : boxMap().beadsPickedIn(game)) {
                ++m_halvings[{branch.box, branch.marker}];
                lesson.append({branch, -1});
            }
        }
        return lesson;
    }

private:
    std::map<std::pair<BoxId, Marker>, int> m_halvings;
};

} // namespace

class LearnerTest : public QObject {
    Q_OBJECT

private slots:
    void equalWeightsHaveANewMachinesFigures() {
        QVERIFY(oddsOf(Halver()) == oddsOf(Machine()));
        QCOMPARE(Ways(Halver()).toBeatIt(), Ways(Machine()).toBeatIt());
    }

    void anotherLearnerPlaysAsItsExactOddsSay() {
        Halver learner;
        LiveOdds live(learner);
        Opponent coach(OpponentKind::Coach);
        Generator generator(1);
        for (int game = 0; game < 20; ++game) {
            const Lesson lesson = learner.learn(coach.play(learner, generator));
            coach.follow(learner, lesson);
            live.update(learner, lesson);
        }
        const double loss = oddsOf(learner).againstBest.loss;
        QVERIFY(live.odds() == oddsOf(learner));
        QVERIFY(loss > 0.1 && loss < oddsOf(Halver()).againstBest.loss - 0.1);

        constexpr int games = 20'000;
        int lost = 0;
        for (int game = 0; game < games; ++game) {
            lost += coach.play(learner, generator).valueFor(Side::Second) == Value::Loss ? 1 : 0;
        }
        QVERIFY2(std::abs((1.0 * lost / games) - loss) < 0.015, qPrintable(QString::number(lost)));
    }
};

TEST_SUITE(LearnerTest)
#include "learner_test.moc"
