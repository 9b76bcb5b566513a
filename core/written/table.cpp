#include "core/written/table.h"

#include "core/game/vocabulary.h"

#include <map>

namespace hexapawn {

namespace {

constexpr QStringView cellSeparators = u";\t,|";

QStringList cellsOf(QStringView record, QChar separator) {
    if (!record.contains(u'"')) {
        return record.toString().split(separator);
    }
    QStringList cells{QString()};
    // A quote that is never closed must not swallow the rest of the row.
    const bool hasQuotes = record.count(u'"') % 2 == 0;
    bool isQuoted = false;
    for (qsizetype index = 0; index < record.size(); ++index) {
        const QChar sign = record[index];
        if (sign == u'"' && isQuoted && record.mid(index + 1).startsWith(u'"')) {
            cells.last() += record[++index];
        } else if (sign == u'"' && hasQuotes && (isQuoted || cells.last().isEmpty())) {
            isQuoted = !isQuoted;
        } else if (sign == separator && !isQuoted) {
            cells.emplace_back();
        } else if (!sign.isSpace() || !cells.last().isEmpty()) {
            cells.last() += sign;
        }
    }
    return cells;
}

} // namespace

Table::Column Table::columnFor(QStringView heading) {
    if (!heading.isEmpty() && std::ranges::all_of(heading.trimmed(), isDigit)) {
        return Column::Move;
    }
    Column column = heading.trimmed() == u"#" ? Column::Number : Column::Other;
    while (takeWhile(heading, [](QChar sign) { return !sign.isLetter(); }), !heading.isEmpty()) {
        switch (takeWord(heading)) {
        case Meaning::Group:
            return Column::Group;
        case Meaning::Wins:
            return Column::Winner;
        case Meaning::Bead:
        case Meaning::Box:
            return Column::Bead;
        case Meaning::Turn:
        case Meaning::FirstSide:
        case Meaning::SecondSide:
            column = Column::Move;
            break;
        case Meaning::Game:
            column = column == Column::Other ? Column::Number : column;
            break;
        default:
            break;
        }
    }
    return column;
}

std::optional<Table> Table::withHeader(QStringView record) {
    for (const QChar separator : cellSeparators) {
        if (!record.contains(separator)) {
            continue;
        }
        Table table;
        table.m_separator = separator;
        const QStringList headings = cellsOf(record, separator);
        for (const QString& heading : headings) {
            table.m_columns.push_back(columnFor(heading));
        }
        const bool isComment = headings[0].startsWith(u'#') && headings[0].trimmed().size() > 1;
        // "Group;3" names a group, and "1;2;3" may be a game.
        const auto words = std::ranges::count_if(headings, [](const QString& heading) {
            return std::ranges::any_of(heading, [](QChar sign) { return sign.isLetter(); }) &&
                   columnFor(heading) != Column::Other;
        });
        const bool countsTurns = words > 0 && headings.contains(u"1") && headings.contains(u"2") &&
                                 headings.contains(u"3");
        const bool namesMoves = std::ranges::any_of(headings, [](const QString& heading) {
            return heading.toInt() == 0 && columnFor(heading) == Column::Move;
        });
        if (!isComment && (namesMoves || countsTurns) &&
            headings.size() - headings.count(QString()) > 1) {
            table.orderTurns(headings);
            return table;
        }
    }
    return std::nullopt;
}

void Table::orderTurns(const QStringList& headings) {
    std::vector<qsizetype> places;
    std::multimap<int, qsizetype> byTurn;
    for (qsizetype index = 0; index < headings.size(); ++index) {
        m_order.push_back(index);
        QStringView heading = headings[index];
        takeWhile(heading, std::not_fn(isDigit));
        if (const int turn = takeWhile(heading, isDigit).toInt();
            turn > 0 && m_columns[index] == Column::Move) {
            places.push_back(index);
            byTurn.emplace(turn, index);
        }
    }
    for (auto place = places.begin(); const auto& [turn, index] : byTurn) {
        m_order[*place++] = index;
    }
}

QStringView Table::firstRecordOf(QStringView text) {
    constexpr int mostLines = 40;
    QStringView rest = text;
    const QStringView first = takeLine(rest);
    qsizetype quotes = first.count(u'"');
    for (int lines = 1; quotes % 2 == 1 && lines < mostLines && !rest.isEmpty(); ++lines) {
        const QStringView next = takeLine(rest);
        // A quote that closes a cell has a separator or the line's end after it.
        const QStringView after = next.mid(next.indexOf(u'"') + 1);
        if (next.contains(u'"') && !after.isEmpty() && after[0] != u'"' &&
            !cellSeparators.contains(after[0])) {
            break;
        }
        if (quotes += next.count(u'"'); quotes % 2 == 0) {
            return {first.begin(), next.end()};
        }
    }
    return first;
}

Table::Row Table::split(QStringView record) const {
    Row row;
    const QStringList cells = cellsOf(record, m_separator);
    for (qsizetype place = 0; place < cells.size(); ++place) {
        // Moves with commas between them run on beyond the header.
        const bool hasHeading = place < std::ssize(m_order);
        const QString cell = cells.value(hasHeading ? m_order[place] : place);
        const Column column = hasHeading ? m_columns[place] : Column::Move;
        if (column == Column::Group) {
            row.group =
                cell.mid(cell.startsWith(u'\'') && needsApostrophe(cell) ? 1 : 0).simplified();
            continue;
        }
        row.all.append(cell).append(u';');
        if (column == Column::Move) {
            row.moves.append(cell).append(u';');
        } else if (column == Column::Winner) {
            row.winner = cell;
        } else if (column == Column::Bead) {
            row.bead += cell + u' ';
        }
    }
    return row;
}

} // namespace hexapawn
