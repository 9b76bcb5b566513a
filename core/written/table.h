#pragma once

#include "core/base/lines.h"
#include "core/game/vocabulary.h"

#include <QStringList>

#include <cstdint>
#include <optional>
#include <vector>

namespace hexapawn {

/// The columns of a spreadsheet's games, as its header names them.
class Table {
public:
    struct Row {
        QString group;
        /// The cells of all columns with moves, one after another, with their headings' sides.
        QString moves;
        /// A side in a column such as "Player", which may or may not be the one to move.
        QString side;
        QString winner;
        QString bead;
        /// All cells but the group's and the row's number.
        QString all;
    };

    /// Nothing unless the record names a column of moves, and one more. A header's second row adds
    /// to the table `above`.
    static std::optional<Table> withHeader(QStringView record, const Table* above = nullptr);
    /// The first line of `text`, and the lines that a cell in quotes runs on into.
    static QStringView firstRecordOf(QStringView text);

    [[nodiscard]] Row split(QStringView record) const;
    /// The headings of the columns that `split` leaves out.
    [[nodiscard]] QStringList unreadHeadings() const;

private:
    enum class Holds : std::uint8_t { Other, Number, Group, Move, Starter, Side, Winner, Bead };
    struct Column {
        QString heading;
        Holds holds = Holds::Other;
        /// As `White` in `Turn 1 White`.
        Meaning side = Meaning::Unknown;
        QString sideWord{};
        /// The heading's word for a move, if it has one; a bare number counts as `Turn`.
        Meaning turn = Meaning::Unknown;

        [[nodiscard]] bool hasMoves() const { return holds == Holds::Move; }
        [[nodiscard]] bool hasSide() const { return hasMoves() && isSide(side); }
    };

    Table(QChar separator, const QStringList& headings);
    static Column columnFor(const QString& heading);
    void settleSides();
    void orderTurns();
    [[nodiscard]] QString movesIn(const QStringList& cells) const;

    QChar m_separator;
    std::vector<Column> m_columns;
    /// The columns' indexes, with those of numbered turns in the order of their numbers.
    std::vector<qsizetype> m_order;
};

/// Whether a spreadsheet would take a cell that starts like this for a formula. We write such text
/// with an apostrophe in front, and take that off again when we read it.
inline bool needsApostrophe(QStringView text) {
    takeWhile(text, [](QChar sign) { return sign == u'\''; });
    return !text.isEmpty() && QStringView(u"=+-@").contains(text[0]);
}

} // namespace hexapawn
