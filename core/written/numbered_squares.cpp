#include "core/written/numbered_squares.h"

#include "core/base/lines.h"
#include "core/base/refusal.h"

#include <QRegularExpression>

#include <span>

namespace hexapawn {

namespace {

using Numbers = std::span<const QStringView>;

/// No game of one digit a square is shorter.
constexpr int digitsInAGame = 5;
/// Stands for a number that is no square's.
constexpr QStringView noSquare = u"z0";

/// On a board of nine squares, `74` is two numbers, and `54238` a whole game.
std::vector<QStringView> oneByOne(Numbers numbers, const SquareGrid& grid) {
    std::vector<QStringView> single;
    for (const QStringView digits : numbers) {
        const bool isJoined = digits.size() >= digitsInAGame ||
                              (grid.files * grid.ranks < 10 &&
                               digits.size() == grid.squaresInAMove && !digits.contains(u'0'));
        const qsizetype length = isJoined ? 1 : digits.size();
        // A flood of digits is a mistake by then.
        for (qsizetype start = 0; start < digits.size() && start < 100; start += length) {
            single.push_back(digits.mid(start, length));
        }
    }
    return single;
}

bool arePairs(QStringView line, Numbers numbers, const SquareGrid& grid) {
    static const QRegularExpression pair(QStringLiteral(R"([(\[]\d\W{1,2}\d[)\]])"));
    return std::ranges::all_of(numbers,
                               [&](QStringView digits) {
                                   return digits.toInt() <= std::max(grid.files, grid.ranks);
                               }) &&
           (numbers.size() > digitsInAGame || line.toString().contains(pair));
}

/// The numbers of one square, which may be none of the board's.
QString squareNamed(Numbers numbers, const SquareGrid& grid, Numbering numbering) {
    const int number = numbers.front().toInt() - numbering.first;
    const int row = numbering.isByRowAndColumn ? number : number / grid.files;
    const int column =
        numbering.isByRowAndColumn ? numbers.back().toInt() - numbering.first : number % grid.files;
    const bool isOnBoard = row >= 0 && row < grid.ranks && column >= 0 && column < grid.files &&
                           numbers.size() == (numbering.isByRowAndColumn ? 2 : 1);
    return isOnBoard ? QChar('a' + column) +
                           QString::number(numbering.isFromTheBottom ? row + 1 : grid.ranks - row)
                     : noSquare.toString();
}

NumberedReading readWith(const Setup& setup, QStringView line, Numbers numbers, const Game& soFar,
                         Numbering numbering) {
    const SquareGrid grid = setup.variant->notation().grid().value();
    const int highest =
        numbering.isByRowAndColumn ? std::max(grid.files, grid.ranks) : grid.files * grid.ranks;
    const auto has = [&](int number) {
        return std::ranges::any_of(numbers,
                                   [&](QStringView digits) { return digits.toInt() == number; });
    };
    QString named;
    QStringView wrong;
    const QChar* copied = line.begin();
    for (Numbers rest = numbers; !rest.empty();) {
        const Numbers square = rest.first(numbering.isByRowAndColumn && rest.size() > 1 ? 2 : 1);
        rest = rest.subspan(square.size());
        const QString name = squareNamed(square, grid, numbering);
        named += QStringView(copied, square.front().begin());
        named += name;
        copied = square.back().end();
        wrong = wrong.isEmpty() && name == noSquare ? QStringView(square.front().begin(), copied)
                                                    : wrong;
    }
    named += QStringView(copied, line.end());

    NumberedReading reading{LineReader::read(setup, named, soFar), numbering, false, has(0),
                            has(highest)};
    reading.mistake.replace(noSquare.toString(), printable(wrong));
    reading.numbers.clear(); // They point into a text that is gone.
    return reading;
}

/// Tells moves from the numbers in a title, a header or an unused row.
bool looksLikeMoves(const LineReading& plain, const SquareGrid& grid, const LineReading& best) {
    const int legalMoves = best.game.turns() - plain.game.turns();
    if (plain.namesMover && grid.squaresInAMove == 1) {
        return true;
    }
    if (plain.numbers.size() == 1) {
        return plain.numbers[0].size() >= digitsInAGame ? !plain.hasOtherWords || best.isWhole()
                                                        : legalMoves > 0 && plain.ordinal > 0;
    }
    int squares = 0;
    bool countsUp = true;
    for (const QStringView digits : oneByOne(plain.numbers, grid)) {
        squares += digits.toInt() <= grid.files * grid.ranks ? 1 : 0;
        countsUp = countsUp && digits.toInt() == squares;
    }
    return (!countsUp || grid.squaresInAMove == 1) &&
           (legalMoves * grid.squaresInAMove >= 2 || squares >= (plain.hasOtherWords ? 4 : 2) ||
            plain.numbers.size() >= (plain.hasOtherWords ? 4 : 3));
}

} // namespace

NumberedReading NumberedSquares::read(const Setup& setup, QStringView line, int first,
                                      const Game& soFar, std::optional<Numbering> kept) {
    LineReading plain = LineReader::read(setup, line, soFar);
    if (plain.moves > 0 || plain.numbers.empty()) {
        return {std::move(plain)};
    }
    const Notation& notation = setup.variant->notation();
    const SquareGrid grid = notation.grid().value();
    const bool hasPairs = kept ? kept->isByRowAndColumn : arePairs(line, plain.numbers, grid);

    std::optional<NumberedReading> best;
    // Where a move has two squares, one number too many at the front is that of the row.
    for (int skipped = 0; skipped < (hasPairs ? 1 : grid.squaresInAMove); ++skipped) {
        const auto numbers = oneByOne(Numbers(plain.numbers).subspan(skipped), grid);
        for (const bool isFromTheBottom : {false, true}) {
            if ((kept && kept->isFromTheBottom != isFromTheBottom) ||
                (skipped > 0 && numbers.size() % 2 == 1)) {
                continue;
            }
            NumberedReading reading =
                readWith(setup, line, numbers, soFar, {first, isFromTheBottom, hasPairs});
            if (!best || reading.game.turns() > best->game.turns()) {
                best = std::move(reading);
            } else if (skipped == 0 && reading.mistake.isEmpty()) {
                best->hasAnotherReading = true;
            }
        }
    }
    if (!looksLikeMoves(plain, grid, *best)) {
        return {std::move(plain)};
    }
    best->moves = std::max(1, best->moves);
    if (best->game.turns() == 0 && grid.squaresInAMove == 2 && !plain.namesMover) {
        // No numbering makes sense of it, so the squares' names would only confuse.
        best->mistake = LineReader::notAMove({plain.numbers.front().begin(), line.end()}, notation);
        best->numbering.reset();
    }
    return *std::move(best);
}

QString NumberedSquares::describe(const NumberedReading& reading) {
    const Numbering numbering = reading.numbering.value();
    const QString corner =
        numbering.isFromTheBottom ? tr("the bottom left one") : tr("the top left one");
    const QString text =
        (numbering.isByRowAndColumn
             ? tr("The numbers are read as row and column, from %1; the first square is %2.")
             : tr("Square %1 is read as %2."))
            .arg(QString::number(numbering.first), corner);
    return reading.hasAnotherReading && reading.mistake.isEmpty()
               ? text + u' ' + tr("Counted from the other end, it is the same game upside down.")
               : text;
}

} // namespace hexapawn
