#pragma once

#include "core/game/game.h"
#include "core/game/vocabulary.h"
#include "core/machine/setup.h"

#include <QCoreApplication>

namespace hexapawn {

/// Somebody's statement of how a game ended.
struct Claim {
    /// A side, the machine or the player; `Draw` needs nobody.
    Meaning who = Meaning::Draw;
    bool wins = true;

    [[nodiscard]] Result resultWith(Side machineSide) const;
};

/// What the names of sides on one line say: who made a move, or who won. The functions that give a
/// text give a mistake, or nothing.
class SideNames {
    Q_DECLARE_TR_FUNCTIONS(SideNames)

public:
    explicit SideNames(const Setup& setup) : m_setup(setup) {}

    /// `word` is a side, or says that one wins, loses or draws.
    void take(Meaning meaning, QStringView word);
    void takeClaim(Claim claim);
    void takeNot() { m_isDenied = true; }
    /// A side in a sentence such as "Black is blocked" need not be the winner.
    void takeUnknownWord(bool keepsWinner);
    /// The names before the first move may only tell who played, as in "Mia against the machine".
    void loosen() { m_isLoose = true; }

    /// The names since the last move must be those of the side to move.
    QString checkMover(const Game& game);
    /// The same, before a move is made in `game`.
    QString takeMove(const Game& game);
    /// Whether a name in brackets belongs to the move before it, as in `b2 (X) a1 (O)`.
    [[nodiscard]] bool canFollowAMove(const Game& game) const;
    QString takeAfterMove(Meaning meaning, QStringView word, const Game& game);
    /// In `Player 1 1 1, machine 2 2 1`, the sides do not take turns.
    [[nodiscard]] QString checkThatAllMovesAreNamed() const;

    [[nodiscard]] bool hasName() const { return !m_names.empty(); }
    /// At the end of the line: whether a name was neither a mover's nor part of the result.
    [[nodiscard]] bool hasUnread(const Game& game) const;

    std::vector<Claim> claims;
    /// A winner that is named without a verb, as in a table's column.
    std::optional<Claim> bareWinner;

private:
    struct Name {
        Meaning meaning;
        QStringView word;
    };

    [[nodiscard]] QString wrongMover(const Name& name, int turn) const;

    const Setup& m_setup;
    /// Since the last move.
    std::vector<Name> m_names;
    int m_moves = 0;
    int m_namedMoves = 0;
    bool m_namesLaterMoves = false;
    bool m_namesComeFirst = false;
    bool m_isLoose = false;
    bool m_hasUnread = false;
    /// The halves of a claim that wait for each other.
    std::optional<Meaning> m_subject;
    std::optional<Meaning> m_verb;
    bool m_isDenied = false;
    bool m_isInASentence = false;
};

} // namespace hexapawn
