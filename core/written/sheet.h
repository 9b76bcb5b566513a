#pragma once

#include "core/machine/brain.h"
#include "core/written/numbered_squares.h"
#include "core/written/table.h"

#include <QCoreApplication>

namespace hexapawn {

/// One game of a text, on one line or several, or one line that holds no game.
struct Entry {
    enum class Verdict : std::uint8_t {
        Skipped, ///< A heading or a comment.
        Game,    ///< Whole and legal.
        Mistake,
        BeadGone,  ///< A mistake too: the game is legal, but the beads do not allow it.
        PassedOver ///< The same in a pool, where that is expected.
    };

    Verdict verdict = Verdict::Skipped;
    int firstLine = 0;
    int lastLine = 0;
    /// The one that `remark` is about.
    int line = 0;
    /// On the writer's board, as far as it could be read.
    Game game{};
    /// The cause of a mistake, the text of a skipped line, or a note on a game.
    QString remark{};
    /// Of a game: what `remark` is made of.
    QStringList notes{};
    /// As a column or a heading such as `Group Red` gives it.
    QString group{};
    /// True for the line that gives `group`, and holds no game.
    bool startsGroup = false;
    /// Of a comment that holds moves.
    enum class LeftOut : std::uint8_t { Nothing, Game, RestOfGame };
    LeftOut leftOut = LeftOut::Nothing;
    /// The last plain heading above it that could be a name.
    QString heading{};
    StatedBead statedBead{};
    /// Once a machine has learned it.
    std::optional<Bead> lostBead{};

    void addNote(const QString& note) {
        if (!notes.contains(note)) {
            notes << note;
            remark = notes.join(u' ');
        }
    }
    [[nodiscard]] bool hasNote() const { return verdict == Verdict::Game && !remark.isEmpty(); }
    [[nodiscard]] bool isMistake() const {
        return verdict == Verdict::Mistake || verdict == Verdict::BeadGone;
    }
};

/// Finds the games in a text as people write it; see docs/written-games.md. It checks the rules and
/// the stated winners, and knows no beads.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    static constexpr int maxEntries = 3 * Brain::maxGames;

    /// `text` must outlive the sheet.
    Sheet(const Setup& setup, QStringView text) : m_setup(setup), m_text(text), m_rest(text) {}

    [[nodiscard]] bool isRead() const { return m_rest.isEmpty(); }
    /// Reads a line or a table's row, and gives its length. Throws a `Refusal` only if there are
    /// too many entries.
    qsizetype readOn();
    std::vector<Entry> takeEntries();

private:
    using Reading = NumberedReading;

    /// What the squares are numbered from.
    [[nodiscard]] int firstSquare() const { return m_hasZero && !m_hasHighest ? 0 : 1; }
    [[nodiscard]] Reading readMoves(QStringView text, bool goesOn) const;
    /// False if the record is not a table's header.
    bool takeHeader(QStringView record);
    /// Gives the part of `text` that it has read: a line, or a table's record of several.
    QStringView takeRecord(QStringView text, QStringView line);
    /// No game may hide in a column that is not for moves. False if none does.
    bool takeMisplaced(QStringView record, const Table::Row& row, const Reading& inColumns);
    void takeRow(QStringView record, Table::Row row, Reading inColumns);
    /// `alone` is `moves`, read as the start of a game.
    void takeText(QStringView moves, const Reading& alone, QStringView record);
    /// False if the line is not the next part of the open game.
    bool goOn(QStringView moves, const Reading& alone);
    /// False unless the line has all moves of one side, and the line before all of the other.
    bool takeOtherSide(QStringView moves);
    void takeGameless(const LineReading& reading, QStringView record);
    /// Of the last entry, whose text that is.
    void noteIfLeftOut(QStringView record);
    void apply(const Reading& reading);
    void check(const Claim& claim);
    void closeGame();
    Entry& addEntry(Entry::Verdict verdict, const QString& remark = {});

    Setup m_setup;
    QStringView m_text;
    QStringView m_rest;
    /// Among the squares' numbers in the whole text.
    bool m_hasZero = false;
    bool m_hasHighest = false;
    std::vector<Entry> m_entries;
    /// Those of the record that is being read.
    int m_firstLine = 0;
    int m_lastLine = 0;
    std::optional<Table> m_table;
    int m_headerEnd = -1;
    QString m_group;
    QString m_heading;
    /// The last entry may go on in the next line.
    bool m_isOpen = false;
    std::optional<Numbering> m_numbering;
    std::vector<Claim> m_claims;
    /// The last entry's line, if that starts with a side.
    QString m_sidesLine;
    /// The last line that holds the unfinished start of a game that is left out.
    int m_openComment = -1;
};

} // namespace hexapawn
