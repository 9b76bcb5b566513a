#include "core/written/line_reader.h"

#include "core/base/lines.h"
#include "core/base/refusal.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <utility>

namespace hexapawn {

namespace {

std::optional<Marker> markerOf(Meaning colour) {
    const int index = static_cast<int>(colour) - static_cast<int>(Meaning::Blue);
    return index >= 0 ? std::optional(static_cast<Marker>(index)) : std::nullopt;
}

bool isSubject(Meaning meaning) {
    return meaning == Meaning::FirstSide || meaning == Meaning::SecondSide ||
           meaning == Meaning::Machine || meaning == Meaning::Player;
}

Meaning nextWordIn(QStringView text) {
    takeWhile(text, isGap);
    const bool isWord =
        !text.isEmpty() && text[0].isLetter() && (text.size() == 1 || !isDigit(text[1]));
    return isWord ? takeWord(text) : Meaning::Unknown;
}

bool endsACell(QChar character) {
    return QStringView(u",;:\t\"#").contains(character);
}

} // namespace

Result Claim::resultWith(Side machineSide) const {
    if (who == Meaning::Draw) {
        return Result::Draw;
    }
    Side side = who == Meaning::FirstSide ? Side::First : Side::Second;
    if (who == Meaning::Machine || who == Meaning::Player) {
        side = who == Meaning::Machine ? machineSide : other(machineSide);
    }
    return winFor(wins ? side : other(side));
}

LineReader::LineReader(const Setup& setup, QStringView line, const Game& soFar)
    : m_notation(setup.variant->notation()), m_graph(setup.variant->graph()),
      m_machineSide(setup.side), m_hasNumbersForMoves(!m_notation.grid()), m_line(line),
      m_rest(line), m_reading{soFar} {}

LineReading LineReader::read(const Setup& setup, QStringView line, const Game& soFar) {
    LineReader reader(setup, line, soFar);
    while (reader.m_reading.mistake.isEmpty() && reader.findToken()) {
        if (!reader.m_rest[0].isLetter()) {
            reader.takeNumber();
        } else if (!reader.takeMove()) {
            reader.takeOtherWord();
        }
    }
    return std::move(reader.m_reading);
}

bool LineReader::findToken() {
    while (!m_rest.isEmpty() && isGap(m_rest[0])) {
        const QChar sign = m_rest[0];
        if (sign == u'#') {
            // As in "Game #2", it may stand before the moves; as the sign for mate, before a score.
            const bool isFirst = std::all_of(m_line.begin(), m_rest.begin(), isGap);
            if (isFirst || m_reading.moves > 0) {
                m_rest = m_rest.mid(1).trimmed();
                if (!isFirst && m_rest.size() == 3) {
                    takeScore();
                }
                return false;
            }
        } else if (m_reading.moves > 0 && !m_reading.game.isOver() &&
                   QStringView(u"([{").contains(sign)) {
            skipAnnotation();
        }
        m_rest = m_rest.mid(1);
    }
    return !m_rest.isEmpty();
}

void LineReader::skipAnnotation() {
    constexpr qsizetype longest = 200;
    const QStringView near = m_rest.left(longest);
    const auto* const end =
        std::ranges::find_if(near, [](QChar sign) { return QStringView(u")]}").contains(sign); });
    // Brackets round nothing but moves are only punctuation.
    for (QStringView inside(near.begin(), end); end != near.end() && !inside.isEmpty();) {
        takeWhile(inside, [](QChar sign) { return !sign.isLetter(); });
        const qsizetype before = inside.size();
        if (before > 0 && takeWord(inside) == Meaning::Unknown && before - inside.size() > 3) {
            m_rest = m_rest.mid(end - near.begin());
            return;
        }
    }
}

bool LineReader::takeMove() {
    Game& game = m_reading.game;
    const auto [length, move, objection] =
        m_notation.readMove(m_rest, m_graph.code(game.position()));
    if (length == 0) {
        return false;
    }
    const QStringView text = m_rest.left(length);
    m_rest = m_rest.mid(length);
    ++m_reading.moves;
    m_subject.reset();
    m_verb.reset();
    m_reading.bareWinner.reset();
    m_reading.bead = {};
    m_isInASentence = false;
    if (game.isOver()) {
        m_reading.mistake = tr("%1 comes after the end of the game. Put each game on its own line.")
                                .arg(printable(text));
    } else if (!objection.isEmpty()) {
        m_reading.mistake = tr("%1 is illegal on turn %2. %3")
                                .arg(printable(text), QString::number(game.turns() + 1), objection);
    } else {
        game.play(m_graph, move);
    }
    return true;
}

bool LineReader::takeScore() {
    if (m_rest.startsWith(u'½') || m_rest.startsWith(u"1/2-1/2")) {
        m_rest = m_rest.mid(m_rest[0] == u'½' ? 1 : 7);
        addClaim({Meaning::Draw});
        return true;
    }
    const bool isScore =
        m_rest.size() >= 3 && (m_rest.size() == 3 || isGap(m_rest[3])) &&
        (m_rest[1] == u'-' || m_rest[1] == u':' || m_rest[1].unicode() > 127) &&
        ((m_rest[0] == u'1' && m_rest[2] == u'0') || (m_rest[0] == u'0' && m_rest[2] == u'1'));
    if (isScore) {
        addClaim({Meaning::FirstSide, m_rest[0] == u'1'});
        m_rest = m_rest.mid(3);
    }
    return isScore;
}

void LineReader::takeNumber() {
    if (takeScore()) {
        return;
    }
    const bool isFirst = m_reading.moves == 0 && m_reading.numbers.empty();
    QStringView after = m_rest;
    const QStringView digits = takeWhile(after, isDigit);
    if (digits.isEmpty()) {
        m_rest = m_rest.mid(1);
        return;
    }
    static const QRegularExpression date(
        QStringLiteral(R"(\A(\d+[./]\d+[./]\d{2,4}|\d{4}-\d\d-\d\d|\d\d?:\d\d)(?!\d))"));
    if (const auto match = after.size() > 1 && isDigit(after[1])
                               ? date.match(m_rest.left(11).toString())
                               : QRegularExpressionMatch();
        match.hasMatch()) {
        m_rest = m_rest.mid(match.capturedLength());
        return;
    }

    // At the end of a line, a full stop belongs to the sentence.
    const bool isOrdinal =
        (after.startsWith(u'.') || after.startsWith(u')') || after.startsWith(u": ")) &&
        (isFirst || std::ranges::any_of(after.left(6), isDigit));
    if (isOrdinal) {
        m_reading.ordinal =
            isFirst ? digits.toInt() + (after.startsWith(u"...") ? 1 : 0) : m_reading.ordinal;
    } else if (markerOf(nextWordIn(after))) {
        m_reading.bead.box = digits.toInt();
    } else if (m_hasNumbersForMoves) {
        takeMove();
        return;
    } else if (m_reading.moves == 0) {
        m_reading.numbers.push_back(digits);
    }
    m_rest = after;
}

void LineReader::takeGroupName(QStringView word) {
    QStringView after = m_rest;
    takeWhile(after, isGap);
    if (after.startsWith(u"name", Qt::CaseInsensitive) && (after.size() == 4 || isGap(after[4]))) {
        after = after.mid(4);
        takeWhile(after, isGap);
    }
    const QChar* const first = after.begin();
    QStringView name =
        takeWhile(after, [](QChar sign) { return !endsACell(sign) && sign != u'('; });
    // Moves may follow the name on its line.
    for (qsizetype start = 1; start < name.size(); ++start) {
        if (name[start - 1].isSpace() &&
            m_notation.readMove(name.mid(start), m_graph.code(PositionId::Start)).length > 0) {
            name.truncate(start);
        }
    }
    m_rest = {first + name.size(), m_rest.end()};
    const QString given = name.trimmed().isEmpty() && m_reading.ordinal > 0
                              ? QString::number(m_reading.ordinal)
                              : name.trimmed().toString();
    // "Group 1" is a better name than "1".
    m_reading.group = given.isEmpty() || (given.size() > 2 && !isDigit(given[0]))
                          ? given
                          : word.toString() + u' ' + given;
}

void LineReader::takeLabelled(Meaning label) {
    QStringView after = m_rest;
    const QStringView gap = takeWhile(after, isGap);
    const bool isClose = std::ranges::none_of(
        gap, [](QChar sign) { return sign == u';' || sign == u',' || sign == u'\t'; });
    const QStringView value = takeWhile(
        after, [&](QChar sign) { return label == Meaning::Place ? !isGap(sign) : isDigit(sign); });
    m_reading.namesAGame = m_reading.namesAGame || label == Meaning::Game;

    if (!isClose || (label != Meaning::Place && gap.contains(u':'))) {
        return;
    }
    m_rest = after;
    if (label == Meaning::Turn && m_reading.moves == 0) {
        m_reading.ordinal = value.toInt();
    } else if (label == Meaning::Box) {
        m_reading.bead.box = value.toInt();
    }
}

void LineReader::addClaim(Claim claim) {
    m_subject.reset();
    m_verb.reset();
    if (!std::exchange(m_isDenied, false) && m_reading.claims.size() < 4) {
        m_reading.claims.append(claim);
    }
}

void LineReader::noteResultWord(Meaning meaning) {
    if (meaning == Meaning::Draw) {
        addClaim({Meaning::Draw});
        return;
    }
    (isSubject(meaning) ? m_subject : m_verb) = meaning;
    if (m_subject && m_verb) {
        // Nothing is known of the side that a child played.
        m_isDenied = m_isDenied || m_subject == Meaning::Unknown;
        m_isInASentence = true;
        addClaim({*m_subject, m_verb == Meaning::Wins});
    } else if (m_subject && !m_reading.bareWinner && !m_isInASentence) {
        m_reading.bareWinner = Claim{meaning};
    }
}

void LineReader::takeUnknownWord(QStringView from) {
    if (m_reading.moves > 0 && !m_reading.game.isOver()) {
        m_reading.mistake = tr("%1 is not a move.").arg(inQuotes(takeWhile(from, [](QChar sign) {
            return !sign.isSpace() && !endsACell(sign);
        }))) + u' ' + m_notation.howToWriteMoves();
    }
    m_reading.hasOtherWords = m_reading.hasOtherWords || m_reading.moves == 0;
    m_subject = Meaning::Unknown;
    m_verb.reset();
    m_isInASentence = true;
    if (!m_reading.bead.marker) {
        m_reading.bareWinner.reset();
    }
    takeWhile(m_rest, isDigit);
}

void LineReader::takeOtherWord() {
    const QStringView from = m_rest;
    Meaning meaning = takeWord(m_rest);
    if (isSubject(meaning) && !m_rest.isEmpty() && isDigit(m_rest[0]) && m_reading.game.isOver()) {
        meaning = Meaning::Unknown; // As in "x2".
    }
    const QStringView word = from.left(from.size() - m_rest.size());
    Game& game = m_reading.game;
    const bool givesUp = meaning == Meaning::Resigns ||
                         from.startsWith(u"gibt auf", Qt::CaseInsensitive) ||
                         from.startsWith(u"gives up", Qt::CaseInsensitive);
    if (givesUp && !game.isOver()) {
        // Only another machine gives up against this one, and its games say so.
        if (game.toMove() != m_machineSide && !m_namesOpponent) {
            m_reading.mistake = tr("only the machine resigns, and only when it is its turn.");
        }
        game.resign();
    } else if (meaning == Meaning::Opponent) {
        m_namesOpponent = true;
    } else if (meaning == Meaning::Paused && game.turns() == 0) {
        game.setTeaches(false);
    } else if (meaning == Meaning::Group && m_reading.moves == 0) {
        takeGroupName(word);
    } else if (meaning >= Meaning::Game && meaning <= Meaning::Box) {
        takeLabelled(meaning);
    } else if (meaning >= Meaning::FirstSide && meaning <= Meaning::Draw) {
        noteResultWord(meaning);
    } else if (const auto marker = markerOf(meaning); marker && game.isOver()) {
        m_reading.bead.marker = marker;
    } else if (meaning == Meaning::Not) {
        m_isDenied = true;
    } else if ((meaning == Meaning::Unknown || marker) && !m_rest.startsWith(u':')) {
        takeUnknownWord(from);
    }
}

} // namespace hexapawn
