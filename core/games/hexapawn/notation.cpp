#include "core/games/hexapawn/notation.h"

#include "core/base/lines.h"
#include "core/base/refusal.h"
#include "core/game/vocabulary.h"

#include <QRegularExpression>

namespace hexapawn::pawns {
namespace {

/// From 0 for `a` or `A`. Unicode's tables are too slow for the million moves of a large brain.
int fileOf(QChar letter) {
    return static_cast<int>(letter.unicode() | 0x20U) - 'a';
}

bool isLetter(QChar character) {
    return fileOf(character) >= 0 && fileOf(character) <= 'z' - 'a';
}

inline std::optional<Square> takeSquare(QStringView& text) {
    if (text.size() < 2 || !isLetter(text[0]) || !isDigit(text[1])) {
        return std::nullopt;
    }
    const int file = fileOf(text[0]);
    text = text.mid(1);
    const QStringView digits = takeWhile(text, [](QChar sign) { return isDigit(sign); });
    return Square{file, (digits.size() == 1 ? digits[0].unicode() - '0' : digits.toInt()) - 1};
}

/// Takes what stands between a move's squares. Any sign will do, so it does not matter what an
/// editor's encoding has made of a dash. False if it could as well stand between two moves.
bool takeJoint(QStringView& text) {
    const QStringView whole = text;
    bool hasLink = false;
    while (true) {
        const QStringView signs = takeWhile(
            text, [](QChar sign) { return !isLetter(sign) && !isDigit(sign) && sign != u'#'; });
        hasLink = hasLink || std::ranges::count(signs, u'-') > 0;
        QStringView rest = text;
        if (text.startsWith(u'x') || text.startsWith(u'X')) {
            text = text.mid(1);
            hasLink = hasLink || text.startsWith(u' '); // In `b2 xb2` it starts the second move.
        } else if (!text.isEmpty() && isLetter(text[0]) && !takeSquare(rest) &&
                   takeWord(rest) == Meaning::Link) {
            text = rest;
            hasLink = true;
        } else {
            break;
        }
    }
    return hasLink || std::none_of(whole.begin(), text.begin(), [](QChar sign) {
               return sign.isSpace() || sign == u',' || sign == u';';
           });
}

} // namespace

QString PawnNotation::nameOf(BoardSize board) {
    return QStringLiteral("%1x%2").arg(board.files).arg(board.ranks);
}

QString PawnNotation::name() const {
    QString name = isUsual(m_start) ? nameOf(m_board) : positionText(m_start.code());
    const Choices options = m_start.options().choices();
    for (const QString& key : options.keys()) {
        name += u'+' + key + u'=' + options[key];
    }
    return name;
}

QString PawnNotation::sideWord(Side side) const {
    return side == white ? QStringLiteral("white") : QStringLiteral("black");
}

QString PawnNotation::positionText(PositionCode position) const {
    return QString::fromStdString(m_start.withCode(position).text());
}

QString PawnNotation::moveText(Move move) const {
    const auto [from, to] = unpack(move);
    return QString::fromStdString(from.text() + (isCapture(move) ? 'x' : '-') + to.text());
}

QString PawnNotation::endingWord(PositionCode position) const {
    static constexpr std::array words{"far-rank", "all-captured", "blocked"};
    return words.at(static_cast<int>(m_start.withCode(position).ending().value()));
}

WrittenMove PawnNotation::readMove(QStringView text, PositionCode position) const {
    const Position pawns = m_start.withCode(position);
    QStringView rest = text;
    const auto from = takeSquare(rest);
    const bool isJoined = from && takeJoint(rest);
    const auto to = from ? takeSquare(rest) : std::nullopt;
    // `b2 a2` is one move if the mover has a pawn on b2, and else two in short notation.
    if (!to || !(isJoined || (m_board.contains(*from) && pawns.at(*from) == pawns.toMove()))) {
        return readShortMove(text, pawns);
    }
    const qsizetype length = text.size() - rest.size();
    if (const auto fault = pawns.faultOf({*from, *to})) {
        return {.length = length, .objection = explain(*fault, pawns.options())};
    }
    return {length, pawns.packed({*from, *to})};
}

WrittenMove PawnNotation::readShortMove(QStringView text, const Position& position) const {
    QStringView rest = text;
    auto to = takeSquare(rest);
    const int file = fileOf(text[0]);
    const bool namesFile = !to && file >= 0 && file < m_board.files;
    if (namesFile || (!to && text[0].toLower() == u'x')) {
        rest = text.mid(1);
        to = takeJoint(rest) ? takeSquare(rest) : std::nullopt;
    }
    if (!to || !m_board.contains(*to)) {
        return {};
    }

    const qsizetype length = text.size() - rest.size();
    Moves fitting;
    for (const Move move : position.legalMoves()) {
        if (unpack(move).to == *to && (!namesFile || unpack(move).from.file == file)) {
            fitting.append(move);
        }
    }
    if (fitting.size() > 1) {
        return {.length = length,
                .objection = tr("It could mean %1 or %2: write which.")
                                 .arg(moveText(fitting[0]), moveText(fitting[1]))};
    }
    return fitting.empty()
               ? WrittenMove{.length = length,
                             .objection = tr("No such pawn can go to %1.").arg(textOf(*to))}
               : WrittenMove{length, fitting[0]};
}

QString PawnNotation::howToWriteMoves() const {
    return tr("Write moves like a1-a2 or b3xa2.");
}

QString PawnNotation::explain(MoveFault fault, const Options& options) {
    switch (fault) {
    case MoveFault::OffBoard:
        return tr("That square is not on the board.");
    case MoveFault::NoPawn:
        return tr("There is no pawn on that square.");
    case MoveFault::EnemyPawn:
        return tr("That pawn belongs to the other side.");
    case MoveFault::NotForward:
        return tr("Pawns only go forward, never sideways or back.");
    case MoveFault::TooFar:
        return tr("A pawn moves just one square at a time.");
    case MoveFault::Blocked:
        return QStringList{tr("The way is blocked. Pawns never capture in this game."),
                           tr("The way is blocked. Pawns only capture straight ahead."),
                           tr("The way is blocked. Pawns only capture diagonally.")}
            .at(static_cast<int>(options.capture));
    case MoveFault::NothingToCapture:
        if (options.step == Reach::Slant) {
            return allows(options.capture, false)
                       ? tr("A pawn only goes straight ahead to capture.")
                       : tr("Pawns only go diagonally in this game.");
        }
        return allows(options.capture, true) ? tr("A pawn only goes diagonally to capture.")
                                             : tr("Pawns only go straight ahead in this game.");
    case MoveFault::Rock:
        return tr("A rock is in the way.");
    case MoveFault::MustCapture:
        return tr("A pawn can capture, and in this game it must.");
    case MoveFault::OwnPawn:
        return tr("A pawn cannot capture its own side.");
    }
    return {};
}

void PawnNotation::checkStart(const Position& start) {
    if (start.count(Piece::WhitePawn) == 0) {
        throw Refusal(tr("White has no pawn."));
    }
    if (start.count(Piece::BlackPawn) == 0) {
        throw Refusal(tr("Black has no pawn."));
    }
    if (start.hasReachedFarRank(white)) {
        throw Refusal(tr("A white pawn is already home, in the top row."));
    }
    if (start.hasReachedFarRank(black)) {
        throw Refusal(tr("A black pawn is already home, in the bottom row."));
    }
}

BoardSize PawnNotation::readBoard(const QString& text) {
    // U+FFFD is what remains of a × that was not saved as Unicode.
    static const QRegularExpression pattern(
        QStringLiteral(R"(^\s*([0-9]+)\s*[xX×\x{FFFD}]\s*([0-9]+)\s*$)"));
    const auto match = pattern.match(text);
    if (!match.hasMatch()) {
        throw Refusal(
            tr("%1 is not a board: write files x ranks, such as 4x3").arg(inQuotes(text)));
    }
    const BoardSize board{match.captured(1).toInt(), match.captured(2).toInt()};
    if (!isUsual(board)) {
        throw Refusal(tr("%1 is outside the limit: a board has 3 to 5 files, 3 to 5 ranks and at "
                         "most 16 squares")
                          .arg(inQuotes(text)));
    }
    return board;
}

} // namespace hexapawn::pawns
