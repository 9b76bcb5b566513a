#pragma once

#include "core/game/game.h"
#include "core/game/variant.h"
#include "core/game/vocabulary.h"
#include "core/machine/bead.h"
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

/// The bead that somebody says was taken out.
struct StatedBead {
    int box = 0;
    std::optional<Marker> marker{};
};

/// What one line says. It knows the rules, but no boxes or beads.
struct LineReading {
    /// On the writer's board, with the lines before it.
    Game game{};
    /// On this line, a wrong one included.
    int moves = 0;
    QString mistake{};

    /// The number before its first move, as in `2.` or `Turn 2`.
    int ordinal = 0;
    /// It has a label such as `Game 3`.
    bool namesAGame = false;
    QString group{};
    /// Before its first move, or without one; not counting names that end in a colon.
    bool hasOtherWords = false;
    ShortList<Claim, 4> claims{};
    /// A winner that is named without a verb, as in a table's column.
    std::optional<Claim> bareWinner{};
    StatedBead bead{};
    /// In a line without moves: the numbers that are no label, date or result.
    std::vector<QStringView> numbers{};
};

/// Reads a line of moves with whatever people write around them.
class LineReader {
    Q_DECLARE_TR_FUNCTIONS(LineReader)

public:
    /// The line goes on from `soFar`. Reading stops at its first mistake.
    static LineReading read(const Setup& setup, QStringView line, const Game& soFar = {});

private:
    LineReader(const Setup& setup, QStringView line, const Game& soFar);

    /// False at the end of the line, or at a comment.
    bool findToken();
    void skipAnnotation();
    bool takeMove();
    void takeNumber();
    bool takeScore();
    void takeOtherWord();
    void takeLabelled(Meaning label);
    void takeGroupName(QStringView word);
    void takeUnknownWord(QStringView from);
    void noteResultWord(Meaning meaning);
    void addClaim(Claim claim);

    const Notation& m_notation;
    const GameGraph& m_graph;
    Side m_machineSide;
    bool m_hasNumbersForMoves;
    QStringView m_line;
    QStringView m_rest;
    LineReading m_reading;
    /// The halves of a claim that wait for each other.
    std::optional<Meaning> m_subject;
    std::optional<Meaning> m_verb;
    bool m_isDenied = false;
    /// Since the last move. A side in a sentence such as "Black is blocked" need not be the winner.
    bool m_isInASentence = false;
    bool m_namesOpponent = false;
};

} // namespace hexapawn
