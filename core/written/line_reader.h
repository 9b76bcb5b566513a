#pragma once

#include "core/game/variant.h"
#include "core/machine/bead.h"
#include "core/written/side_names.h"

namespace hexapawn {

/// The bead that somebody says was taken out.
struct StatedBead {
    int box = 0;
    std::optional<Marker> marker{};
};

/// What one line says. It knows the rules, but no boxes or beads.
struct LineReading {
    /// On the writer's board, with the lines before it.
    Game game{};
    /// On this line, wrong ones included.
    int moves = 0;
    /// The first one.
    QString mistake{};
    /// A number, a square or a side on the line has gone into nothing else here.
    bool hasUnread = false;

    /// The number before its first move, as in `2.` or `Turn 2`.
    int ordinal = 0;
    int dates = 0;
    /// It has a label such as `Game 3`.
    bool namesAGame = false;
    /// A side stands before its first move or number.
    bool namesMover = false;
    QString group{};
    /// Before its first move, or without one; not counting names that end in a colon.
    bool hasOtherWords = false;
    std::vector<Claim> claims{};
    std::optional<Claim> bareWinner{};
    StatedBead bead{};
    /// Before its first move, or without one: the numbers that are no label, date or result.
    std::vector<QStringView> numbers{};

    [[nodiscard]] bool isWhole() const {
        return game.isOver() && game.turns() > 0 && mistake.isEmpty();
    }
};

/// Reads a line of moves with whatever people write around them.
class LineReader {
    Q_DECLARE_TR_FUNCTIONS(LineReader)

public:
    /// Stands between all moves of one side and all moves of the other, which are read in turn.
    /// No line holds it, since it ends one.
    static constexpr QChar betweenSides = QChar::ParagraphSeparator;

    /// The line goes on from `soFar`.
    static LineReading read(const Setup& setup, QStringView line, const Game& soFar = {});
    static QString notAMove(QStringView text, const Notation& notation);
    static QString madeIntoADate();

private:
    LineReader(const Setup& setup, QStringView line, const Game& soFar);

    /// False at the end of the line, or at a comment.
    bool findToken();
    void skipAnnotation();
    void fail(const QString& mistake);
    /// The line has moves, and more than a forced last one is to come.
    [[nodiscard]] bool isUnderWay() const;
    [[nodiscard]] QStringView before() const { return {m_line.begin(), m_rest.begin()}; }

    bool takeMove();
    void play(const WrittenMove& written);
    Meaning takeMeaning();
    void takeOtherWord();
    bool takeWrongSquare();
    void takeResignation();
    void takeLabelled(Meaning label);
    void takeGroupName(QStringView word);
    void takeUnknownWord(QStringView from);

    // In line_numbers.cpp.
    void takeNumber();
    bool takeScore();
    bool takeDate();
    /// In a game whose moves are numbers.
    void takeNumberedMove(QStringView digits);
    void takeOrdinal(QStringView digits);
    [[nodiscard]] bool countsTheTurn(QStringView digits) const;
    void checkLeadingNumbers();

    const Variant& m_variant;
    const Notation& m_notation;
    const GameGraph& m_graph;
    Side m_machineSide;
    /// Zero in a game whose moves are numbers.
    int m_squaresInAMove;
    QStringView m_line;
    QStringView m_rest;
    /// What is left of the other side's moves, in a line with `betweenSides`.
    std::optional<QStringView> m_waiting;
    bool m_isOutOfTurn = false;
    /// The numbers are what each move leaves, as in `8 5 4 2 0`.
    bool m_countsDown = false;
    bool m_endsInAWrongSquare = false;
    bool m_namesOpponent = false;
    SideNames m_sides;
    LineReading m_reading;
};

/// Of a colour's name.
std::optional<Marker> markerNamed(Meaning colour);

} // namespace hexapawn
