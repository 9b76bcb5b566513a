#pragma once

#include "ui/pages/experiments/conclusion.h"
#include "ui/pages/experiments/question.h"

namespace hexapawn {

/// What a question's results come to, at the end or after some of the games.
class Answer : public Conclusion {
    Q_DECLARE_TR_FUNCTIONS(Answer)

public:
    /// How far one contender has got.
    struct Bar {
        /// From 0 to 1.
        double length = 0;
        QString figure;
        bool hasArrived = false;
    };

    /// The results must be those of the question's experiments.
    Answer(Question question, std::vector<ExperimentResult> results);

    /// The last game that can change a bar.
    [[nodiscard]] int lastGame() const { return m_lastGame; }
    [[nodiscard]] Bar barAfter(int contender, int games) const;
    /// Several are, if they differ by only a few percent.
    [[nodiscard]] bool isRight(int contender) const override;
    [[nodiscard]] QString sentence() const override;
    [[nodiscard]] QString key() const override;

private:
    [[nodiscard]] bool countsGames() const {
        return m_question.measure == Question::Measure::GamesUntilUnbeatable;
    }
    /// Less is more of an answer. Not set for one that did not arrive.
    [[nodiscard]] std::optional<double> rankOf(int contender) const;

    Question m_question;
    std::vector<ExperimentResult> m_results;
    int m_lastGame = 1;
};

} // namespace hexapawn
