#pragma once

#include "core/base/steps.h"
#include "core/machine/any_learner.h"
#include "core/machine/game_log.h"

#include <QMap>

namespace hexapawn {

/// The beads that were taken away.
struct Jar {
    /// A jar cannot show more.
    static constexpr int remembered = 40;

    struct Entry {
        Bead bead;
        int game = 0;
        bool operator==(const Entry&) const = default;
    };

    int count = 0;
    std::vector<Entry> newest; ///< Oldest first.

    /// Takes the beads that `change` removes, if any.
    void take(const BeadChange& change, int game);
    bool operator==(const Jar&) const = default;
};

/// Why no further game can be played.
enum class CannotPlay : std::uint8_t { GameLimit, FirstBoxesEmpty };

/// A sentence for the user.
QString explain(CannotPlay cannotPlay);

/// Games by what they were worth to the machine.
struct Score {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    void add(Value value);
    [[nodiscard]] int games() const { return wins + draws + losses; }
    Score operator-(const Score& that) const {
        return {wins - that.wins, draws - that.draws, losses - that.losses};
    }
    bool operator==(const Score&) const = default;
};

/// Where a hand left the dials, by the number of games that had been played.
using HandTurns = QMap<int, Dials>;

/// A machine with its past. All but its name follows from the set-up, the games and the hand's
/// turns.
class Brain {
public:
    static constexpr int maxGames = 100'000;
    static constexpr int longestName = 24;

    /// Each of `handTurns` is made when the brain has recorded that many games.
    explicit Brain(const Setup& setup = {}, HandTurns handTurns = {});

    /// What a child calls the robot; empty until then.
    [[nodiscard]] const QString& name() const { return m_name; }
    void setName(const QString& name) { m_name = name.simplified(); }

    [[nodiscard]] const Setup& setup() const { return m_learner->setup(); }
    [[nodiscard]] const BoxMap& boxMap() const { return m_learner->boxMap(); }
    [[nodiscard]] const AnyLearner& anyLearner() const { return m_learner; }
    [[nodiscard]] const Learner& learner() const { return *m_learner; }
    /// The brain must have boxes.
    [[nodiscard]] const Machine& machine() const { return m_learner.boxes(); }
    [[nodiscard]] Dials dials() const { return m_learner.dials(); }
    [[nodiscard]] const HandTurns& handTurns() const { return m_handTurns; }
    [[nodiscard]] const GameLog& gameLog() const { return m_gameLog; }
    [[nodiscard]] const Jar& jar() const { return m_jar; }

    /// The beads that losses have cost it, or the losses that have turned its dials.
    [[nodiscard]] int corrections() const { return m_jar.count + m_gamesThatTurned; }
    [[nodiscard]] int games() const { return m_gameLog.size(); }
    [[nodiscard]] const Score& score() const { return m_score; }
    [[nodiscard]] const Score& scoreAgainstPeople() const { return m_scoreAgainstPeople; }
    /// For the machine. Games are numbered from 1.
    [[nodiscard]] Value valueOfGame(int number) const {
        return m_gameLog.game(number).valueFor(setup().side);
    }
    [[nodiscard]] int helpedGames() const { return m_helpedGames; }
    /// The game since which it has been unbeatable; 0 if it was before the first.
    [[nodiscard]] std::optional<int> provedIn() const { return m_provedIn; }
    [[nodiscard]] bool isUnbeatable() const { return m_provedIn.has_value(); }
    [[nodiscard]] std::optional<CannotPlay> cannotPlay() const;

    /// Adds a finished game that the learner allows, and learns from it.
    Lesson record(const Game& game);
    /// The brain must have dials.
    void turnByHand(const Dials& dials);
    /// The brain as it was after that many games.
    [[nodiscard]] Brain after(int games) const;

    /// The same machine in `variant`, if that is its game under another name; else itself.
    [[nodiscard]] Brain adoptedBy(const Variant* variant) const;

    bool operator==(const Brain& that) const;

private:
    Lesson recordWithoutProof(const Game& game);
    /// For a game whose outcome for the proof is known, unless dials can have changed that.
    void repeat(const Game& game);
    [[nodiscard]] bool proves() const;
    /// Sets the dials to the hand's turn for this number of games, or else as the games left them.
    void followHand();

    QString m_name;
    AnyLearner m_learner;
    HandTurns m_handTurns;
    GameLog m_gameLog;
    Jar m_jar;
    Score m_score;
    Score m_scoreAgainstPeople;
    int m_helpedGames = 0;
    int m_gamesThatTurned = 0;
    std::optional<int> m_provedIn;
    /// As the last game left them, before any hand.
    Dials m_learnedDials;
    std::optional<int> m_learnedProof;
    /// This brain some thousand games ago, and so on back, so that `after` replays only a few.
    std::shared_ptr<const Brain> m_checkpoint;
};

using SharedBrain = std::shared_ptr<const Brain>;

/// A brain's learner as it was, one game after another. The brain must outlive it.
class Replay {
public:
    explicit Replay(const Brain& brain);

    [[nodiscard]] const AnyLearner& learner() const { return m_learner; }
    /// Learns the next game, and makes the hand's turn that followed it. The lesson has both.
    Lesson next();

private:
    const Brain& m_brain;
    AnyLearner m_learner;
    int m_games = 0;
};

/// The past of one arrow's beads.
struct BeadRecord {
    int picked = 0;
    int removed = 0;
    int added = 0;
    int lastRemovedIn = 0; ///< A game's number, or 0.
};

/// By box and marker; empty for dials.
using BeadRecords = std::vector<std::array<BeadRecord, maxMoves>>;

Steps<BeadRecords> beadRecordsOf(Brain brain);

} // namespace hexapawn
