#include "core/written/line_reader.h"

#include "core/base/lines.h"
#include "core/base/refusal.h"

#include <QRegularExpression>

#include <utility>

namespace hexapawn {

namespace {

bool endsACell(QChar character) {
    return QStringView(u",;:\t\"#").contains(character);
}

} // namespace

std::optional<Marker> markerNamed(Meaning colour) {
    const int index = static_cast<int>(colour) - static_cast<int>(Meaning::Blue);
    return index >= 0 ? std::optional(static_cast<Marker>(index)) : std::nullopt;
}

LineReader::LineReader(const Setup& setup, QStringView line, const Game& soFar)
    : m_variant(*setup.variant), m_notation(m_variant.notation()), m_graph(m_variant.graph()),
      m_machineSide(setup.side),
      m_squaresInAMove(m_notation.grid().value_or(SquareGrid{0, 0, 0}).squaresInAMove),
      m_line(line), m_rest(line), m_sides(setup), m_reading{soFar} {
    if (const qsizetype end = line.indexOf(betweenSides); end >= 0) {
        m_rest = line.left(end);
        m_waiting = line.mid(end);
    }
}

LineReading LineReader::read(const Setup& setup, QStringView line, const Game& soFar) {
    LineReader reader(setup, line, soFar);
    LineReading& reading = reader.m_reading;
    // After a mistake, the moves are only counted, until the line is clearly no title.
    while ((reading.mistake.isEmpty() || reading.moves <= 2) && reader.findToken()) {
        if (!reader.m_rest[0].isLetter()) {
            reader.takeNumber();
        } else if (!reader.takeMove() && !reader.takeWrongSquare()) {
            reader.takeOtherWord();
        }
    }
    // A pawn shows whose move it is.
    if (reader.m_squaresInAMove < 2 && !reader.m_waiting) {
        reader.fail(reader.m_sides.checkThatAllMovesAreNamed());
    }
    if (reader.m_endsInAWrongSquare && reading.moves == 1 && reading.hasOtherWords) {
        reading.moves = 0; // As in "Sheet A4".
    }
    reading.hasUnread = reading.hasUnread || reader.m_sides.hasUnread(reading.game);
    reading.claims = std::move(reader.m_sides.claims);
    reading.bareWinner = reader.m_sides.bareWinner;
    return std::move(reading);
}

QString LineReader::notAMove(QStringView text, const Notation& notation) {
    return tr("%1 is not a move.").arg(inQuotes(text)) + u' ' + notation.howToWriteMoves();
}

void LineReader::fail(const QString& mistake) {
    if (m_reading.mistake.isEmpty() && !mistake.isEmpty()) {
        m_reading.mistake = mistake;
    }
}

bool LineReader::isUnderWay() const {
    const PositionId position = m_reading.game.position();
    const Moves& moves = m_graph.moves(position);
    return m_reading.moves > 0 && !m_reading.game.isOver() &&
           (moves.size() > 1 || !m_graph.isEnd(m_graph.after(position, moves[0])));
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
        } else if ((sign == u'(' || sign == u'[' || sign == u'{') && m_reading.moves > 0 &&
                   !m_reading.game.isOver()) {
            skipAnnotation();
        }
        m_rest = m_rest.mid(1);
    }
    if (m_rest.isEmpty() && m_waiting && !m_waiting->isEmpty()) {
        std::swap(m_rest, *m_waiting);
        m_isOutOfTurn = m_reading.moves > 0;
        return findToken();
    }
    return !m_rest.isEmpty();
}

void LineReader::skipAnnotation() {
    constexpr qsizetype longest = 200;
    const QStringView near = m_rest.left(longest);
    const auto* const end =
        std::ranges::find_if(near, [](QChar sign) { return QStringView(u")]}").contains(sign); });
    // Brackets round nothing but moves are only punctuation.
    bool isRemark = false;
    bool mayMatter = std::any_of(near.begin(), end, isDigit);
    for (QStringView inside(near.begin(), end); end != near.end() && !inside.isEmpty();) {
        takeWhile(inside, [](QChar sign) { return !sign.isLetter(); });
        const qsizetype size = inside.size();
        const Meaning meaning = takeWord(inside);
        isRemark = isRemark || (meaning <= Meaning::Against && size - inside.size() > 3);
        mayMatter = mayMatter || isSide(meaning);
    }
    if (isRemark) {
        m_rest = m_rest.mid(end - near.begin());
        m_reading.hasUnread = m_reading.hasUnread || mayMatter;
    }
}

bool LineReader::takeMove() {
    const WrittenMove written =
        m_notation.readMove(m_rest, m_graph.code(m_reading.game.position()));
    if (written.length > 0) {
        play(written);
    }
    return written.length > 0;
}

void LineReader::play(const WrittenMove& written) {
    Game& game = m_reading.game;
    const QStringView text = m_rest.left(written.length);
    m_rest = m_rest.mid(written.length);
    if (m_reading.moves++ == 0) {
        m_reading.namesMover = m_sides.hasName();
        checkLeadingNumbers();
    }
    m_reading.hasUnread = m_reading.hasUnread || m_reading.bead.box > 0;
    m_reading.bead = {};
    if (game.isOver()) {
        fail(tr("%1 comes after the end of the game. Put each game on its own line.")
                 .arg(printable(text)));
    } else if (m_isOutOfTurn) {
        fail(tr("turn %1 is missing.").arg(game.turns() + 1));
    }
    fail(m_sides.takeMove(game));
    if (!written.objection.isEmpty()) {
        fail(tr("%1 is illegal on turn %2. %3")
                 .arg(printable(text), QString::number(game.turns() + 1), written.objection));
    }
    if (m_reading.mistake.isEmpty()) {
        game.play(m_graph, written.move);
    }
    if (m_waiting) {
        std::swap(m_rest, *m_waiting);
    }
}

bool LineReader::takeWrongSquare() {
    QStringView after = m_rest.mid(1);
    // `X5` is a side and a square's number, and `G1:` a name.
    if (m_squaresInAMove == 0 || takeWhile(after, isDigit).isEmpty() || after.startsWith(u':') ||
        QStringView(u"xows").contains(m_rest[0].toLower())) {
        return false;
    }
    fail(tr("there is no square %1.").arg(printable({m_rest.begin(), after.begin()})) + u' ' +
         m_notation.howToWriteMoves());
    m_reading.namesMover = m_reading.namesMover || (m_reading.moves == 0 && m_sides.hasName());
    m_endsInAWrongSquare = m_reading.numbers.empty() && std::ranges::none_of(after, isDigit);
    ++m_reading.moves;
    m_rest = after;
    return true;
}

void LineReader::takeGroupName(QStringView word) {
    const auto isBeforeName = [](QChar sign) {
        return isGap(sign) && sign != QChar::ReplacementCharacter;
    };
    QStringView after = m_rest;
    takeWhile(after, isBeforeName);
    if (after.startsWith(u"name", Qt::CaseInsensitive) && (after.size() == 4 || isGap(after[4]))) {
        after = after.mid(4);
        takeWhile(after, isBeforeName);
    }
    const QChar* const first = after.begin();
    QStringView name =
        takeWhile(after, [](QChar sign) { return !endsACell(sign) && sign != u'('; });
    // Moves may follow the name on its line.
    static const QRegularExpression numbers(QStringLiteral(R"(^\d+([ x>-]+\d+){2})"));
    for (qsizetype start = 1; start < name.size(); ++start) {
        if (const QStringView rest = name.mid(start, 20);
            name[start - 1].isSpace() &&
            (m_notation.readMove(rest, m_graph.code(PositionId::Start)).length > 0 ||
             rest.toString().contains(numbers))) {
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
    if (label == Meaning::Turn && !value.isEmpty()) {
        takeOrdinal(value);
    } else if (label == Meaning::Box) {
        m_reading.bead.box = value.toInt();
    } else if (!value.isEmpty() && isUnderWay()) {
        fail(notAMove(value, m_notation));
    }
}

void LineReader::takeUnknownWord(QStringView from) {
    const QStringView after = std::exchange(m_rest, from);
    if (takeDate()) {
        return;
    }
    m_rest = after;
    if (m_reading.moves > 0 && !m_reading.game.isOver()) {
        fail(notAMove(
            takeWhile(from, [](QChar sign) { return !sign.isSpace() && !endsACell(sign); }),
            m_notation));
    }
    m_reading.hasOtherWords = m_reading.hasOtherWords || m_reading.moves == 0;
    m_sides.takeUnknownWord(m_reading.bead.marker.has_value());
    if (!takeWhile(m_rest, isDigit).isEmpty() && !m_rest.startsWith(u':')) {
        m_reading.hasUnread = true;
    }
}

void LineReader::takeResignation() {
    Game& game = m_reading.game;
    // Only another machine gives up against this one, and its games say so.
    if (game.toMove() != m_machineSide && !m_namesOpponent) {
        fail(tr("only the machine resigns, and only when it is its turn."));
    }
    fail(m_sides.checkMover(game));
    if (m_reading.mistake.isEmpty()) {
        game.resign();
    }
}

Meaning LineReader::takeMeaning() {
    const bool followsADigit = !before().isEmpty() && isDigit(before().back());
    const qsizetype size = m_rest.size();
    const Meaning meaning = takePhrase(m_rest);
    const bool hasNumber = !m_rest.isEmpty() && isDigit(m_rest[0]);
    // As in "x2" after a game, "G1:" or "3b".
    const bool isPartOfAName =
        hasNumber ? m_reading.game.isOver() || (m_squaresInAMove > 0 && !isSide(meaning))
                  : followsADigit && meaning == Meaning::SecondSide;
    return size - m_rest.size() == 1 && isPartOfAName ? Meaning::Unknown : meaning;
}

void LineReader::takeOtherWord() {
    Game& game = m_reading.game;
    const QStringView from = m_rest;
    const Meaning meaning = takeMeaning();
    const QStringView word = from.left(from.size() - m_rest.size());
    const bool isLabel = meaning >= Meaning::Game && meaning <= Meaning::Box;
    if (meaning == Meaning::Against ||
        (m_sides.hasName() &&
         (meaning == Meaning::Unknown || (isLabel && meaning != Meaning::Turn)))) {
        m_sides.loosen();
    }

    if (meaning == Meaning::Resigns && !game.isOver()) {
        takeResignation();
    } else if (meaning == Meaning::Opponent) {
        m_namesOpponent = true;
    } else if (meaning == Meaning::Paused && game.turns() == 0) {
        game.setTeaches(false);
    } else if (meaning == Meaning::Group && m_reading.moves == 0) {
        takeGroupName(word);
    } else if (isLabel) {
        takeLabelled(meaning);
    } else if (isSide(meaning) && m_rest.startsWith(u')') && m_sides.canFollowAMove(game)) {
        fail(m_sides.takeAfterMove(meaning, word, game));
    } else if (meaning >= Meaning::FirstSide && meaning <= Meaning::Draw) {
        m_sides.take(meaning, word);
    } else if (const auto marker = markerNamed(meaning); marker && game.isOver()) {
        m_reading.bead.marker = marker;
    } else if (meaning == Meaning::Not) {
        m_sides.takeNot();
    } else if ((meaning <= Meaning::Against || marker) && !m_rest.startsWith(u':')) {
        takeUnknownWord(from);
    }
}

} // namespace hexapawn
