#include "core/written/numbered_squares.h"

#include "core/base/refusal.h"

#include <span>

namespace hexapawn {

namespace {

/// On a board of nine squares, `74` is two of them.
std::vector<int> squaresIn(QStringView digits, const SquareGrid& grid) {
    if (grid.files * grid.ranks < 10 && digits.size() == grid.squaresInAMove &&
        !digits.contains(u'0')) {
        std::vector<int> squares(digits.size());
        std::ranges::transform(digits, squares.begin(),
                               [](QChar digit) { return digit.digitValue(); });
        return squares;
    }
    return {digits.toInt()};
}

QString withNamedSquares(QStringView line, std::span<const QStringView> numbers,
                         const SquareGrid& grid, Numbering numbering) {
    QString named;
    const QChar* copied = line.begin();
    for (const QStringView digits : numbers) {
        named += QStringView(copied, digits.begin());
        copied = digits.end();
        for (const int square : squaresIn(digits, grid)) {
            const int row = (square - 1) / grid.files;
            const int rank = numbering == Numbering::FromTheTop ? grid.ranks - row : row + 1;
            // Rank 0 is on no board.
            named += square < 1 || row >= grid.ranks
                         ? QStringLiteral("a0")
                         : QChar('a' + ((square - 1) % grid.files)) + QString::number(rank);
        }
    }
    return named += QStringView(copied, line.end());
}

/// Tells moves from the numbers in a title, a header or an unused row.
bool looksLikeMoves(const LineReading& plain, const SquareGrid& grid, int legalMoves) {
    int squares = 0;
    bool countsUp = true;
    for (const QStringView digits : plain.numbers) {
        for (const int square : squaresIn(digits, grid)) {
            squares += square >= 1 && square <= grid.files * grid.ranks ? 1 : 0;
            countsUp = countsUp && square == squares;
        }
    }
    if (plain.numbers.size() == 1) {
        return legalMoves > 0 && plain.ordinal > 0;
    }
    return (!countsUp || grid.squaresInAMove == 1) &&
           (legalMoves * grid.squaresInAMove >= 2 || squares >= (plain.hasOtherWords ? 4 : 2));
}

} // namespace

std::optional<NumberedReading> readNumberedSquares(const Setup& setup, QStringView line,
                                                   const LineReading& plain,
                                                   std::optional<Numbering> numbering) {
    const auto grid = setup.variant->notation().grid();
    if (!grid || plain.numbers.empty()) {
        return std::nullopt;
    }
    // The plain reading has seen the whole line, and so its end before its moves.
    Game soFar = plain.game.upTo(setup.variant->graph(), plain.game.turns());
    soFar.setTeaches(plain.game.teaches());

    std::optional<NumberedReading> best;
    // Where a move has two squares, one number too many at the front is that of the row.
    for (int skipped = 0; skipped < grid->squaresInAMove; ++skipped) {
        for (const Numbering tried : {Numbering::FromTheTop, Numbering::FromTheBottom}) {
            if (numbering.value_or(tried) != tried) {
                continue;
            }
            LineReading reading = LineReader::read(
                setup,
                withNamedSquares(line, std::span(plain.numbers).subspan(skipped), *grid, tried),
                soFar);
            reading.numbers.clear(); // They point into a text that is gone.
            if (!best || reading.game.turns() > best->line.game.turns()) {
                best = {std::move(reading), tried};
            } else if (reading.game.isOver()) {
                best->hasAnotherReading = true;
            }
        }
    }
    if (!looksLikeMoves(plain, *grid, best->line.game.turns() - soFar.turns())) {
        return std::nullopt;
    }
    best->line.moves = std::max(1, best->line.moves);
    if (best->line.game.turns() == 0 && !best->line.mistake.isEmpty()) {
        // No numbering makes sense of it, so the squares' names would only confuse.
        best->line.mistake = LineReader::tr("%1 is not a move.")
                                 .arg(inQuotes({plain.numbers.front().begin(), line.end()})) +
                             u' ' + setup.variant->notation().howToWriteMoves();
        best->numbering.reset();
    }
    return best;
}

} // namespace hexapawn
