#include "core/games/hexapawn/notation.h"

#include "core/base/refusal.h"

#include <QRegularExpression>

namespace hexapawn::pawns {
namespace {

bool isDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

bool isLetter(QChar character) {
    return character.toLower() >= u'a' && character.toLower() <= u'z';
}

/// Any sign will do, so it does not matter what an editor's encoding has made of a dash.
bool joinsSquares(QChar character) {
    return character.toLower() == u'x' || !(isLetter(character) || isDigit(character));
}

std::optional<Square> takeSquare(QStringView& text) {
    if (text.size() < 2 || !isLetter(text[0]) || !isDigit(text[1]) ||
        (text.size() > 2 && isDigit(text[2]))) {
        return std::nullopt;
    }
    const Square square{text[0].toLower().unicode() - u'a', text[1].unicode() - u'1'};
    text = text.mid(2);
    return square;
}

} // namespace

QString PawnNotation::name() const {
    return QStringLiteral("%1x%2").arg(m_board.files).arg(m_board.ranks);
}

QString PawnNotation::sideWord(Side side) const {
    return side == white ? QStringLiteral("white") : QStringLiteral("black");
}

QString PawnNotation::positionText(PositionCode position) const {
    return QString::fromStdString(Position(position).text());
}

QString PawnNotation::moveText(Move move) const {
    return QString::fromStdString(unpack(move).text());
}

QString PawnNotation::endingWord(PositionCode position) const {
    static constexpr std::array words{"far-rank", "all-captured", "blocked"};
    return words.at(static_cast<int>(Position(position).ending().value()));
}

WrittenMove PawnNotation::readMove(QStringView text, PositionCode position) const {
    QStringView rest = text;
    const auto from = takeSquare(rest);
    rest = rest.mid(std::ranges::find_if_not(rest, joinsSquares) - rest.begin());
    const auto to = takeSquare(rest);
    if (!from || !to) {
        return {};
    }
    const qsizetype length = text.size() - rest.size();
    if (const auto fault = Position(position).faultOf({*from, *to})) {
        return {.length = length, .objection = explain(*fault)};
    }
    return {length, pack({*from, *to})};
}

QString PawnNotation::howToWriteMoves() const {
    return tr("Write moves like a1-a2 or b3xa2.");
}

QString PawnNotation::explain(MoveFault fault) {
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
        return tr("The way is blocked. Pawns only capture diagonally.");
    case MoveFault::NothingToCapture:
        return tr("A pawn only goes diagonally to capture.");
    case MoveFault::OwnPawn:
        return tr("A pawn cannot capture its own side.");
    }
    return {};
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
    if (!board.isSupported()) {
        throw Refusal(tr("%1 is outside the limit: a board has 3 to 5 files, 3 to 5 ranks and at "
                         "most 16 squares")
                          .arg(inQuotes(text)));
    }
    return board;
}

} // namespace hexapawn::pawns
