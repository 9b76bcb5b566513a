// What a number on a line can be: a move, a turn's number, a score, a date or a box.

#include "core/base/lines.h"
#include "core/base/refusal.h"
#include "core/written/line_reader.h"

#include <QRegularExpression>

namespace hexapawn {

QString LineReader::madeIntoADate() {
    return tr("the spreadsheet has made these moves into a date. Format the cells as text, and "
              "type the moves again.");
}

void LineReader::takeNumber() {
    if (takeScore() || takeDate()) {
        return;
    }
    QStringView after = m_rest;
    const QStringView digits = takeWhile(after, isDigit);
    if (digits.isEmpty()) {
        m_rest = m_rest.mid(1);
        return;
    }

    const bool isFirst = m_reading.moves == 0 && m_reading.numbers.empty();
    // The bracket in `(1,2)` closes a pair, but that in `(2)` a turn's number.
    const bool closesAPair =
        after.startsWith(u')') && !before().endsWith(u'(') && before().right(4).contains(u'(');
    const bool endsAnOrdinal = after.startsWith(u'.') ||
                               (after.startsWith(u':') && after.mid(1).startsWith(u' ')) ||
                               (after.startsWith(u')') && !closesAPair);
    // At the end of a line, a full stop belongs to the sentence.
    if (endsAnOrdinal && (isFirst || std::ranges::any_of(after.left(6), isDigit))) {
        takeOrdinal(digits);
        m_reading.ordinal += isFirst && after.startsWith(u"...") ? 1 : 0;
    } else if (markerNamed(nextWordIn(after))) {
        m_reading.bead.box = digits.toInt();
    } else if (m_squaresInAMove == 0) {
        takeNumberedMove(digits);
        return;
    } else if (m_reading.moves == 0) {
        m_reading.namesMover = m_reading.namesMover || (isFirst && m_sides.hasName());
        m_reading.numbers.push_back(digits);
    } else if (!isUnderWay()) {
        m_reading.hasUnread =
            m_reading.hasUnread || m_reading.game.isOver() || !countsTheTurn(digits);
    } else if (!countsTheTurn(digits)) {
        fail(notAMove(digits, m_notation));
    }
    m_rest = after;
}

bool LineReader::takeScore() {
    if (m_rest.startsWith(u'½') ||
        (m_rest.mid(1).startsWith(u'/') && m_rest.startsWith(u"1/2-1/2"))) {
        m_rest = m_rest.mid(m_rest[0] == u'½' ? 1 : 7);
        m_sides.takeClaim({Meaning::Draw});
        return true;
    }
    const bool isScore =
        m_rest.size() >= 3 && (m_rest.size() == 3 || isGap(m_rest[3])) &&
        (m_rest[1] == u'-' || m_rest[1] == u':' || m_rest[1].unicode() > 127) &&
        ((m_rest[0] == u'1' && m_rest[2] == u'0') || (m_rest[0] == u'0' && m_rest[2] == u'1'));
    // In `4-1-0-8`, and between two moves, it is none.
    if (!isScore || before().endsWith(m_rest[1]) || m_rest.mid(3).startsWith(m_rest[1]) ||
        (isUnderWay() && std::ranges::any_of(m_rest.mid(3), isDigit))) {
        return false;
    }
    m_sides.takeClaim({Meaning::FirstSide, m_rest[0] == u'1'});
    m_rest = m_rest.mid(3);
    return true;
}

bool LineReader::takeDate() {
    if (m_rest.size() < 4 || m_rest[1] == u' ') {
        return false;
    }
    static const QRegularExpression date(
        QStringLiteral(R"(\A(\d+[./]\d+[./]\d{2,4}|\d{4}-\d\d-\d\d|\d\d\.\d\d\.|\d\d?(:\d\d)+)"
                       R"(|\d\d?(-|\. )%1\b(-\d\d)?|%1-\d\d)(?!\d))")
            .arg("(jan|feb|m.r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"),
        QRegularExpression::CaseInsensitiveOption);
    const QString found = date.match(m_rest.left(11).toString()).captured();
    if (found.isEmpty()) {
        return false;
    }
    // Nobody has played in 2002, but `3/3/2` is a game.
    static const QRegularExpression earlyYear(QStringLiteral(R"(\b200\d\b|[./]0\d$)"));
    if (isUnderWay() || (m_squaresInAMove == 0 && found.contains(earlyYear))) {
        m_reading.moves += 3;
        fail(madeIntoADate());
    }
    ++m_reading.dates;
    m_rest = m_rest.mid(found.size());
    return true;
}

void LineReader::takeNumberedMove(QStringView digits) {
    const PositionId position = m_reading.game.position();
    WrittenMove written = m_notation.readMove(m_rest, m_graph.code(position));
    if (m_countsDown) {
        const Moves& moves = m_graph.moves(position);
        const auto* const move = std::ranges::find_if(moves, [&](Move each) {
            return m_variant.textOf(m_graph.after(position, each)) == digits;
        });
        written =
            move != moves.end()
                ? WrittenMove{digits.size(), *move}
                : WrittenMove{.length = digits.size(),
                              .objection = tr("No move leads from %1 to %2.")
                                               .arg(m_variant.textOf(position), printable(digits))};
    } else if (position == PositionId::Start && !written.objection.isEmpty() &&
               digits == m_variant.textOf(position)) {
        m_rest = m_rest.mid(digits.size());
        // "8 sticks" only tells which game it is.
        m_countsDown = nextWordIn(m_rest) != Meaning::Filler || m_rest.trimmed().endsWith(u" 0");
        m_reading.moves += m_countsDown ? 1 : 0;
        m_reading.namesMover = m_sides.hasName();
        return;
    }
    play(written);
}

bool LineReader::countsTheTurn(QStringView digits) const {
    const int turns = m_reading.game.turns();
    return digits.toInt() == turns + 1 || digits.toInt() == (turns / 2) + 1;
}

void LineReader::takeOrdinal(QStringView digits) {
    const Game& game = m_reading.game;
    const bool mayCountGames = game.turns() == 0 && m_reading.ordinal == 0;
    if (m_reading.moves == 0 && m_reading.numbers.empty()) {
        m_reading.ordinal = digits.toInt();
    }
    if (mayCountGames || countsTheTurn(digits)) {
        return;
    }
    // A pawn's move would be illegal if others were missing before it; a mark need not be.
    if (game.turns() == 0 || game.isOver() || m_squaresInAMove == 2) {
        m_reading.hasUnread = true;
    } else {
        fail(tr("%1 is the wrong number for turn %2.")
                 .arg(printable(digits), QString::number(game.turns() + 1)));
    }
}

void LineReader::checkLeadingNumbers() {
    for (const QStringView digits : m_reading.numbers) {
        // The first is taken for the row's, silently unless it could be a move.
        const bool countsRows = digits.begin() == m_reading.numbers[0].begin() &&
                                (m_squaresInAMove == 2 || digits.size() > 1);
        m_reading.hasUnread = m_reading.hasUnread || !(countsRows || countsTheTurn(digits));
    }
}

} // namespace hexapawn
