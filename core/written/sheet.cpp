#include "core/written/sheet.h"

#include "core/base/refusal.h"
#include "core/written/headings.h"
#include "core/written/written_game.h"

#include <QRegularExpression>

#include <utility>

namespace hexapawn {

namespace {

/// A line with more moves is a game of its own, unless it is numbered as a later part.
constexpr int movesInATurnsLine = 2;

int linesIn(QStringView record) {
    int lines = 1;
    while (takeLine(record), !record.isEmpty()) {
        ++lines;
    }
    return lines;
}

/// A line without a move is a heading, unless its moves have been made into dates.
void blameDates(LineReading& reading, int fewest) {
    if (reading.dates >= fewest && (reading.moves == 0 || !reading.mistake.isEmpty())) {
        reading.mistake = LineReader::madeIntoADate();
        reading.moves += 2;
    }
}

/// People do not write a last move that is too plain to have a box.
void playObviousMove(const Setup& setup, Game& game) {
    const GameGraph& graph = setup.variant->graph();
    if (!game.isOver() && setup.variant->planOf(BoxSet::All)->arrowsOf(game.position()).empty()) {
        game.play(graph, graph.moves(game.position())[0]);
    }
}

} // namespace

qsizetype Sheet::readOn() {
    const QStringView text = m_rest;
    const QStringView line = takeLine(m_rest);
    const int first = firstSquare();
    m_firstLine = ++m_lastLine;
    if (!std::ranges::all_of(line, isGap)) {
        m_rest = text.mid(takeRecord(text, line).size());
        takeLine(m_rest);
    }
    const qsizetype length = text.size() - m_rest.size();
    // The lines before this one were misread. It happens at most twice.
    if (firstSquare() != first) {
        Sheet again(m_setup, m_text);
        again.m_hasZero = m_hasZero;
        again.m_hasHighest = m_hasHighest;
        *this = std::move(again);
    }
    return length;
}

std::vector<Entry> Sheet::takeEntries() {
    closeGame();
    return std::move(m_entries);
}

QStringView Sheet::takeRecord(QStringView text, QStringView line) {
    const QStringView record = line.contains(u'"') ? Table::firstRecordOf(text) : line;
    m_lastLine += linesIn(record) - 1;
    if (m_table && !record.startsWith(u"# ")) {
        const Table::Row row = m_table->split(record);
        if (const Reading reading = readMoves(row.moves, false);
            reading.isWhole() || !takeHeader(record)) {
            takeRow(record, row, reading);
        }
        return record;
    }
    const Reading reading = readMoves(line, false);
    if (!reading.isWhole() && takeHeader(record)) {
        return record;
    }
    // Outside a table, quotes are only punctuation.
    m_lastLine = m_firstLine;
    takeText(line, reading, line);
    return line;
}

Sheet::Reading Sheet::readMoves(QStringView text, bool goesOn) const {
    Reading reading = goesOn ? NumberedSquares::read(m_setup, text, firstSquare(),
                                                     m_entries.back().game, m_numbering)
                             : NumberedSquares::read(m_setup, text, firstSquare());
    blameDates(reading, 3); // A title may have two.
    return reading;
}

bool Sheet::takeHeader(QStringView record) {
    // Headings that a line's reader would take for moves.
    static const QRegularExpression notMoves(
        QStringLiteral(R"((player|spieler) ?[12]|\b[f-z]\d+\b)"),
        QRegularExpression::CaseInsensitiveOption);
    auto table = Table::withHeader(record, m_headerEnd + 1 == m_firstLine ? &*m_table : nullptr);
    if (!table || readMoves(record.toString().remove(notMoves), false).moves > 0) {
        return false;
    }
    m_table = std::move(table);
    m_headerEnd = m_lastLine;
    closeGame();
    const QString unread = m_table->unreadHeadings().join(", ");
    addEntry(Entry::Verdict::Skipped,
             unread.isEmpty() ? printable(withoutPadding(record))
                              : tr("%1 (columns not read: %2)")
                                    .arg(printable(withoutPadding(record)), printable(unread)));
    return true;
}

bool Sheet::takeMisplaced(QStringView record, const Table::Row& row, const Reading& inColumns) {
    static const QRegularExpression number(QStringLiteral("\\d+"));
    const auto grid = m_setup.variant->notation().grid();
    const Reading anywhere = readMoves(record, false);
    // Where numbers are moves, those of other columns would change the game.
    const bool hasNumbers = !grid || anywhere.numbering;
    const bool isAGame = !hasNumbers && anywhere.isWhole() && !inColumns.namesMover;
    if (isAGame || (inColumns.moves == 0 && !anywhere.group.isEmpty() && row.group.isEmpty())) {
        takeText(record, anywhere, record);
        return true;
    }
    const Reading inCells = readMoves(row.all, false);
    const bool hasMoves =
        inColumns.moves == 0 && (grid ? inCells.moves > 0 : row.all.count(number) > 2);
    if (hasMoves) {
        m_group = row.group.isEmpty() ? m_group : row.group;
        takeText(row.all, inCells, record);
    }
    return hasMoves;
}

void Sheet::takeRow(QStringView record, Table::Row row, Reading inColumns) {
    if (!row.side.isEmpty()) {
        // Beside a whole game, it may be the side that somebody played.
        row.moves.prepend(inColumns.isWhole() ? "vs " + row.side : row.side);
        inColumns = readMoves(row.moves, false);
    }
    blameDates(inColumns, 1);
    if (!inColumns.isWhole() && takeMisplaced(record, row, inColumns)) {
        return;
    }
    if (!row.group.isEmpty() && row.group != m_group) {
        closeGame();
        m_group = row.group;
    }
    takeText(row.moves, inColumns, record);
    if (inColumns.moves == 0 || m_entries.back().verdict != Entry::Verdict::Game) {
        return;
    }

    const LineReading winner = LineReader::read(m_setup, row.winner);
    if (!winner.claims.empty() || winner.bareWinner) {
        check(winner.claims.empty() ? *winner.bareWinner : winner.claims[0]);
    } else if (!std::ranges::all_of(row.winner, isGap)) {
        m_entries.back().addNote(tr("The winner is no side, so it is not checked."));
    }
    if (!std::ranges::all_of(row.bead, isGap)) {
        m_entries.back().statedBead =
            LineReader::read(m_setup, "box " + row.bead, m_entries.back().game).bead;
    }
}

void Sheet::takeText(QStringView moves, const Reading& alone, QStringView record) {
    if (isExample(record)) {
        closeGame();
        addEntry(Entry::Verdict::Skipped, printable(withoutPadding(record)));
        return;
    }

    if (!alone.isWhole() &&
        ((alone.namesMover && takeOtherSide(moves)) || (m_isOpen && goOn(moves, alone)))) {
        return;
    }
    // One number among other words is a title's, even in a game whose moves are numbers.
    if (alone.moves == 0 ||
        (alone.moves == 1 && alone.hasOtherWords && !m_setup.variant->notation().grid())) {
        takeGameless(alone, record);
        return;
    }
    closeGame();
    m_group = alone.group.isEmpty() ? m_group : alone.group;
    addEntry(Entry::Verdict::Game);
    apply(alone);
    m_sidesLine = alone.namesMover ? moves.toString() : QString();
}

bool Sheet::takeOtherSide(QStringView moves) {
    if (m_sidesLine.isEmpty() || m_entries.back().firstLine + 1 != m_firstLine) {
        return false;
    }
    const Reading both =
        readMoves(m_sidesLine + LineReader::betweenSides + moves.toString(), false);
    if (!both.mistake.isEmpty()) {
        return false;
    }
    --m_firstLine;
    m_entries.pop_back();
    m_claims.clear();
    addEntry(Entry::Verdict::Game);
    apply(both);
    return true;
}

bool Sheet::goOn(QStringView moves, const Reading& alone) {
    Entry& entry = m_entries.back();
    if (alone.namesAGame || !alone.group.isEmpty() || alone.ordinal == 1) {
        return false;
    }
    const bool isNumbered = alone.ordinal > 1;
    if (entry.verdict == Entry::Verdict::Mistake) {
        // The rest of a game that cannot be followed, unless it starts one.
        const bool belongs =
            isNumbered && alone.moves > 0 && alone.game.turns() < movesInATurnsLine;
        entry.lastLine = belongs ? m_lastLine : entry.lastLine;
        return belongs;
    }
    const Reading next = readMoves(moves, true);
    const bool fits = next.mistake.isEmpty();
    const bool isShort = next.moves <= movesInATurnsLine && entry.lastLine + 1 == m_firstLine;
    if ((next.moves == 0 && !next.game.resigned()) || !(isNumbered || isShort) ||
        (!fits && alone.game.turns() >= (isNumbered ? movesInATurnsLine : 1))) {
        return false;
    }
    entry.lastLine = m_lastLine;
    apply(next);
    return true;
}

void Sheet::takeGameless(const LineReading& reading, QStringView record) {
    const bool followsAGame = !m_entries.empty() &&
                              m_entries.back().verdict == Entry::Verdict::Game &&
                              m_entries.back().lastLine + 1 == m_firstLine;
    if (followsAGame && !reading.claims.empty() && !reading.hasOtherWords && !reading.namesAGame &&
        !record.trimmed().endsWith(u':')) {
        m_entries.back().lastLine = m_lastLine;
        std::ranges::for_each(reading.claims, [&](const Claim& claim) { check(claim); });
        return;
    }
    closeGame();
    const QStringView words = withoutPadding(record);
    if (!reading.group.isEmpty()) {
        m_group = reading.group;
    } else if (looksLikeAName(words)) {
        m_heading = words.toString().simplified();
    }
    const bool mayBeNumbered = words.size() > 1 && words[0] == u'#' && isDigit(words[1]) &&
                               readMoves(words.mid(1), false).isWhole();
    addEntry(Entry::Verdict::Skipped,
             mayBeNumbered ? tr("# makes this game a comment; take the # away to learn it.")
                           : printable(words))
        .startsGroup = !reading.group.isEmpty();
    noteIfLeftOut(record);
}

void Sheet::noteIfLeftOut(QStringView record) {
    if (!record.startsWith(u"# ")) {
        return;
    }
    const Reading reading = readMoves(record.mid(2), false);
    if (reading.moves == 0 || (reading.moves == 1 && reading.hasOtherWords)) {
        return;
    }
    const bool goesOn = m_openComment + 1 == m_firstLine && !reading.namesAGame &&
                        reading.ordinal != 1 && reading.moves <= movesInATurnsLine;
    m_entries.back().leftOut = goesOn ? Entry::LeftOut::RestOfGame : Entry::LeftOut::Game;
    m_openComment = reading.isWhole() ? -1 : m_lastLine;
}

void Sheet::apply(const Reading& reading) {
    Entry& entry = m_entries.back();
    entry.game = reading.game;
    entry.statedBead = reading.bead;
    m_numbering = reading.numbering;
    m_isOpen = !reading.isWhole();
    m_hasZero = m_hasZero || reading.hasZero;
    m_hasHighest = m_hasHighest || reading.hasHighest;
    const QString numbering = reading.numbering ? NumberedSquares::describe(reading) : QString();
    if (!reading.mistake.isEmpty()) {
        entry.verdict = Entry::Verdict::Mistake;
        entry.line = m_firstLine;
        entry.remark = (reading.mistake + u' ' + numbering).trimmed();
        return;
    }
    if (reading.numbering &&
        (reading.hasAnotherReading || firstSquare() == 0 || m_numbering->isByRowAndColumn)) {
        entry.addNote(numbering);
    }
    if (reading.hasUnread) {
        entry.addNote(tr("A number, square or side beside the moves is not read; check the game."));
    }
    for (const Claim& claim : reading.claims) {
        check(claim);
    }
    if (reading.claims.empty() && reading.bareWinner && reading.game.isOver() &&
        !reading.game.resigned()) {
        check(*reading.bareWinner);
    }
}

void Sheet::check(const Claim& claim) {
    Entry& entry = m_entries.back();
    if (!entry.game.isOver()) {
        m_claims.push_back(claim);
        return;
    }
    const Value stated = valueFor(m_setup.side, claim.resultWith(m_setup.side));
    const Value real = entry.game.valueFor(m_setup.side);
    if (stated != real && entry.verdict == Entry::Verdict::Game) {
        const QStringList results{tr("a win for the player"), tr("a draw"),
                                  tr("a win for the machine")};
        entry.verdict = Entry::Verdict::Mistake;
        entry.line = m_firstLine;
        entry.remark = tr("the result is given as %1, but the moves end in %2.")
                           .arg(results[static_cast<int>(stated)], results[static_cast<int>(real)]);
    }
}

void Sheet::closeGame() {
    const std::vector<Claim> claims = std::exchange(m_claims, {});
    const bool wasOpen = m_isOpen;
    m_isOpen = false;
    if (wasOpen && m_entries.back().verdict == Entry::Verdict::Game) {
        Entry& entry = m_entries.back();
        playObviousMove(m_setup, entry.game);
        if (!entry.game.isOver()) {
            entry.verdict = Entry::Verdict::Mistake;
            entry.line = entry.lastLine;
            entry.remark = WrittenGame::whyUnfinished(entry.game);
            return;
        }
    }
    for (const Claim& claim : claims) {
        check(claim);
    }
}

Entry& Sheet::addEntry(Entry::Verdict verdict, const QString& remark) {
    if (std::ssize(m_entries) == maxEntries) {
        throw Refusal(tr("there are more than %L1 games and headings; the limit is 100,000 games")
                          .arg(maxEntries));
    }
    m_sidesLine.clear();
    return m_entries.emplace_back(Entry{.verdict = verdict,
                                        .firstLine = m_firstLine,
                                        .lastLine = m_lastLine,
                                        .line = m_firstLine,
                                        .remark = remark,
                                        .group = m_group,
                                        .heading = m_heading});
}

} // namespace hexapawn
