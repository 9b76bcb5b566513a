#pragma once

#include "core/formats/link.h"
#include "core/play/experiment.h"

#include <QCoreApplication>

class QPainter;
class QRectF;

namespace hexapawn {

/// Something to find out by letting kinds of machine race.
class Question {
    Q_DECLARE_TR_FUNCTIONS(Question)

public:
    using Topic = RaceTopic;
    static constexpr std::array topics{Topic::Teacher, Topic::Rule, Topic::Boxes, Topic::Game,
                                       Topic::RunningOut};

    enum class Measure : std::uint8_t {
        GamesUntilUnbeatable, ///< For half of all machines. The fewest win.
        RunningOut ///< The share of machines whose first boxes ran empty. The most is the answer.
    };

    /// One of the answers to guess from.
    struct Contender {
        Experiment experiment;
        QString name;
        QString about{};
        /// In place of its topic's picture.
        std::function<void(QPainter&, const QRectF&)> picture{};
    };

    /// It may have to build another game's graph.
    explicit Question(Topic asked);
    /// The user's own, from the form.
    explicit Question(const std::vector<ExperimentResult>& results);

    /// One whose guesses are no experiments, and whose run ends in a `Discovery`.
    Question(QString asked, std::vector<Contender> guesses)
        : text(std::move(asked)), contenders(std::move(guesses)) {}

    static QString textOf(Topic topic);
    /// What tells the contenders apart.
    static void paintContender(QPainter& painter, const QRectF& room, std::optional<Topic> topic,
                               int index);
    static int contendersOf(Topic topic) { return topic == Topic::RunningOut ? 2 : 3; }

    [[nodiscard]] std::vector<Experiment> experiments() const;

    /// None for the user's own.
    std::optional<Topic> topic;
    QString text;
    Measure measure = Measure::GamesUntilUnbeatable;
    std::vector<Contender> contenders;

private:
    void addGames();
    void addStartingBeads();
};

} // namespace hexapawn
