#include "ui/pages/experiments/answer.h"

#include "ui/look/words/names.h"

#include <numeric>

namespace hexapawn {
namespace {

/// The median of all machines, since a mean of only those that got there flatters slow set-ups.
std::optional<int> medianOf(const ExperimentResult& result) {
    return result.gameByWhichUnbeatable(50);
}

} // namespace

Answer::Answer(Question question, std::vector<ExperimentResult> results)
    : m_question(std::move(question)), m_results(std::move(results)) {
    for (const ExperimentResult& result : m_results) {
        m_lastGame = std::max(
            m_lastGame,
            (countsGames() ? medianOf(result) : std::nullopt).value_or(result.experiment.games));
    }
}

Answer::Bar Answer::barAfter(int contender, int games) const {
    const ExperimentResult& result = m_results.at(contender);
    if (!countsGames()) {
        const auto& byGame = result.tally.ranOutByGame;
        const double share =
            static_cast<double>(std::reduce(byGame.begin(), byGame.begin() + games)) /
            result.experiment.machines;
        return {share, Names::percent(share)};
    }
    const auto median = medianOf(result);
    const int played = std::min(games, median.value_or(games));
    const bool hasArrived = played == median;
    const QString notYet = games < m_lastGame ? tr("%1 so far").arg(Names::number(played))
                                              : tr("over %1").arg(Names::games(played));
    return {1.0 * played / m_lastGame, hasArrived ? Names::games(played) : notYet, hasArrived};
}

std::optional<double> Answer::rankOf(int contender) const {
    const ExperimentResult& result = m_results.at(contender);
    if (countsGames()) {
        return medianOf(result);
    }
    return result.ranOutOfBeads() > 0
               ? std::optional(1 / static_cast<double>(result.ranOutOfBeads()))
               : std::nullopt;
}

bool Answer::isRight(int contender) const {
    constexpr double aboutAsMuch = 1.03;
    const auto rank = rankOf(contender);
    for (int other = 0; rank && other < std::ssize(m_results); ++other) {
        if (*rank > aboutAsMuch * rankOf(other).value_or(*rank)) {
            return false;
        }
    }
    return rank.has_value();
}

QString Answer::sentence() const {
    QStringList names;
    QString figure;
    for (int contender = 0; contender < std::ssize(m_results); ++contender) {
        if (isRight(contender)) {
            names << m_question.contenders[contender].name;
            figure = barAfter(contender, m_lastGame).figure;
        }
    }
    if (names.isEmpty()) {
        return tr("Most machines did not become unbeatable in this run.");
    }
    if (m_results.size() == 1) {
        return (countsGames() ? tr("Unbeatable in %1.") : tr("Out of beads: %1 of the machines."))
            .arg(figure);
    }
    if (!countsGames()) {
        return tr("Most often out of beads: %1.").arg(QLocale().createSeparatedList(names));
    }
    return names.size() > 1
               ? tr("About equally fast: %1.").arg(QLocale().createSeparatedList(names))
               : tr("Fastest: %1. Unbeatable in only %2.").arg(names.first(), figure);
}

QString Answer::key() const {
    const Experiment& experiment = m_results.front().experiment;
    return countsGames()
               ? tr("Games until half of %1 new machines are unbeatable. Shorter is faster.")
                     .arg(Names::number(experiment.machines))
               : tr("Of %1 new machines, those that ran out of beads in %2.")
                     .arg(Names::number(experiment.machines), Names::games(experiment.games));
}

} // namespace hexapawn
