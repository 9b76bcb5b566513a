#pragma once

#include "core/base/lines.h"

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
        /// The cells of all columns with moves, one after another.
        QString moves;
        QString winner;
        QString bead;
        /// All cells but the group's.
        QString all;
    };

    /// Nothing unless the record names a column of moves, and one more.
    static std::optional<Table> withHeader(QStringView record);
    /// The first line of `text`, and the lines that a cell in quotes runs on into.
    static QStringView firstRecordOf(QStringView text);

    [[nodiscard]] Row split(QStringView record) const;

private:
    enum class Column : std::uint8_t { Other, Number, Group, Move, Winner, Bead };

    static Column columnFor(QStringView heading);
    void orderTurns(const QStringList& headings);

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
