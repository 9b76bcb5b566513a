#include "core/written/table.h"

#include "core/written/line_reader.h"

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

bool hasDigit(QStringView text) {
    return std::ranges::any_of(text, isDigit);
}

} // namespace

Table::Column Table::columnFor(const QString& heading) {
    if (hasDigit(heading) && std::ranges::all_of(heading.trimmed(), isDigit)) {
        return {.heading = heading, .holds = Holds::Move, .turn = Meaning::Turn};
    }
    Column column{heading, heading.trimmed() == u"#" ? Holds::Number : Holds::Other};
    bool hasOtherWords = false;
    // With the colon, "Player 1" is a side.
    const QString text = heading.simplified() + u':';
    for (QStringView rest = text;
         takeWhile(rest, [](QChar sign) { return !sign.isLetter(); }), !rest.isEmpty();) {
        const QChar* const start = rest.begin();
        const Meaning meaning = takePhrase(rest);
        switch (meaning) {
        case Meaning::Group:
            return {heading, Holds::Group};
        case Meaning::Wins:
            return {heading, Holds::Winner};
        case Meaning::Bead:
        case Meaning::Box:
            return {heading, Holds::Bead};
        case Meaning::Starts:
            return {heading, Holds::Starter};
        case Meaning::Turn:
        case Meaning::Turns:
            column.turn = meaning;
            break;
        case Meaning::Game:
            column.holds = Holds::Number;
            break;
        case Meaning::Who:
            column.holds = Holds::Side;
            break;
        default:
            hasOtherWords = hasOtherWords || (!isSide(meaning) && meaning != Meaning::Link);
            if (isSide(meaning) && !isSide(column.side)) {
                column.side = meaning;
                column.sideWord = QStringView(start, rest.begin()).toString();
            }
        }
    }
    // In "Write each move as it was", the pronoun is no mover.
    if (hasOtherWords && column.side >= Meaning::Machine && column.sideWord.size() <= 3) {
        column.side = Meaning::Unknown;
    }
    // "Time (s)" and "We played" name no side.
    const bool isSure =
        !hasOtherWords || (column.side < Meaning::Machine && column.sideWord.size() > 1);
    if (column.turn != Meaning::Unknown || (isSide(column.side) && isSure)) {
        column.holds = Holds::Move;
    }
    return column;
}

Table::Table(QChar separator, const QStringList& headings) : m_separator(separator) {
    std::ranges::transform(headings, std::back_inserter(m_columns), columnFor);
    settleSides();
    orderTurns();
}

std::optional<Table> Table::withHeader(QStringView record, const Table* above) {
    for (const QChar separator : cellSeparators) {
        if (!record.contains(separator)) {
            continue;
        }
        QStringList headings = cellsOf(record, separator);
        Table table(separator, headings);
        const bool isComment = headings[0].startsWith(u'#') && headings[0].trimmed().size() > 1;
        // "Group;3" names a group, and "1;2;3" may be a game.
        const auto isNamed = [](const Column& column) {
            return column.holds != Holds::Other &&
                   std::ranges::any_of(column.heading, [](QChar sign) { return sign.isLetter(); });
        };
        const bool countsTurns = std::ranges::any_of(table.m_columns, isNamed) &&
                                 headings.contains(u"1") && headings.contains(u"2") &&
                                 headings.contains(u"3");
        const bool namesMoves = std::ranges::any_of(table.m_columns, [&](const Column& column) {
            return isNamed(column) && column.hasMoves();
        });
        if (isComment || !(namesMoves || countsTurns) ||
            headings.size() - headings.count(QString()) < 2) {
            continue;
        }
        if (above == nullptr) {
            return table;
        }
        headings.resize(std::max<qsizetype>(headings.size(), std::ssize(above->m_columns)));
        for (qsizetype index = 0; const Column& column : above->m_columns) {
            headings[index++].prepend(column.heading + u' ');
        }
        return Table(above->m_separator, headings);
    }
    return std::nullopt;
}

void Table::settleSides() {
    const auto first = std::ranges::find_if(m_columns, &Column::hasMoves);
    const bool hasTwoSides = std::ranges::count_if(m_columns, &Column::hasSide) > 1;
    // In "Move, White, Black", the first column counts the moves.
    if (hasTwoSides && first->turn == Meaning::Turn && !first->hasSide() &&
        !hasDigit(first->heading)) {
        first->holds = Holds::Number;
    }
    // Beside "Moves", a column "Player" holds names.
    const bool hasCommonColumn = std::ranges::any_of(
        m_columns, [](const Column& column) { return column.hasMoves() && !column.hasSide(); });
    for (Column& column : m_columns) {
        if ((hasCommonColumn || !hasTwoSides) && column.hasSide() &&
            column.turn == Meaning::Unknown &&
            (column.side >= Meaning::Machine || hasDigit(column.sideWord))) {
            column.holds = column.side == Meaning::Player ? Holds::Side : Holds::Other;
        }
    }
}

void Table::orderTurns() {
    std::vector<qsizetype> places;
    std::multimap<int, qsizetype> byTurn;
    for (qsizetype index = 0; index < std::ssize(m_columns); ++index) {
        m_order.push_back(index);
        const Column& column = m_columns[index];
        QStringView heading = column.heading;
        takeWhile(heading, std::not_fn(isDigit));
        if (const int turn = takeWhile(heading, isDigit).toInt();
            turn > 0 && column.hasMoves() && !hasDigit(column.sideWord)) {
            places.push_back(index);
            byTurn.emplace(turn, index);
        }
    }
    for (auto place = places.begin(); const auto& [turn, index] : byTurn) {
        m_order[*place++] = index;
    }
}

QStringList Table::unreadHeadings() const {
    QStringList headings;
    for (const Column& column : m_columns) {
        if (column.holds == Holds::Other && !std::ranges::all_of(column.heading, isGap)) {
            headings << column.heading.simplified();
        }
    }
    return headings;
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

QString Table::movesIn(const QStringList& cells) const {
    // Moves with commas between them run on, through other columns and beyond the header.
    const QString runOn = cells.mid(std::ssize(m_columns)).join(u';');
    const auto columns = std::ranges::count_if(m_columns, &Column::hasMoves);
    const bool namesAllSides =
        columns == std::ranges::count_if(m_columns, &Column::hasSide) && !hasDigit(runOn);
    QString moves;
    Meaning side = Meaning::Unknown;
    for (const qsizetype index : m_order) {
        const Column& column = m_columns[index];
        QString cell = cells.value(index).simplified();
        // Some programs write 3.0 in a column that has empty cells.
        cell.chop(cell.endsWith(u".0") && std::ranges::all_of(cell.chopped(2), isDigit) ? 2 : 0);
        const bool isOverrun = hasDigit(runOn) && hasDigit(moves) && hasDigit(cell);
        if (!column.hasMoves() && !isOverrun) {
            continue;
        }
        // One side twice in a row is one move, as in "White from, White to".
        if (hasDigit(cell) && column.hasSide() && column.side != side &&
            (namesAllSides || !hasDigit(moves))) {
            if (namesAllSides && columns == 2 && isSide(side)) {
                moves += LineReader::betweenSides;
            }
            moves += column.sideWord + ": ";
            side = column.side;
        }
        moves += cell + u';';
    }
    return moves + runOn;
}

Table::Row Table::split(QStringView record) const {
    const QStringList cells = cellsOf(record, m_separator);
    Row row;
    row.moves = movesIn(cells);
    for (qsizetype index = 0; index < cells.size(); ++index) {
        const QString& cell = cells[index];
        const Holds holds = index < std::ssize(m_columns) ? m_columns[index].holds : Holds::Move;
        if (holds == Holds::Group) {
            row.group =
                cell.mid(cell.startsWith(u'\'') && needsApostrophe(cell) ? 1 : 0).simplified();
            continue;
        }
        if (holds != Holds::Number || cell.toInt() == 0) {
            row.all.append(cell).append(u';');
        }
        if (holds == Holds::Winner) {
            row.winner = cell;
        } else if (holds == Holds::Bead) {
            row.bead += cell + u' ';
        } else if (holds == Holds::Starter && isSide(nextWordIn(cell))) {
            row.moves.prepend(cell + ": ");
        } else if (holds == Holds::Side && isSide(nextWordIn(cell))) {
            row.side = cell + ": ";
        }
    }
    return row;
}

} // namespace hexapawn
