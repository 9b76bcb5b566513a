#include "core/games/noughts/noughts.h"

#include "core/base/cached.h"
#include "core/base/lines.h"

#include <QCoreApplication>

#include <bit>

namespace hexapawn::noughts {
namespace {

// A position has nine bits for each side. In octal, each digit is a rank.
constexpr std::array rows{0007U, 0070U, 0700U, 0111U, 0222U, 0444U, 0421U, 0124U};

unsigned bitOf(int square, Side side) {
    return 1U << static_cast<unsigned>(square + (squares * indexOf(side)));
}

bool holds(PositionCode position, int square, Side side) {
    return (static_cast<unsigned>(position) & bitOf(square, side)) != 0;
}

bool isFree(PositionCode position, int square) {
    return !holds(position, square, Side::First) && !holds(position, square, Side::Second);
}

int marksIn(PositionCode position) {
    return std::popcount(static_cast<unsigned>(position));
}

bool hasRow(PositionCode position, Side side) {

    const unsigned marks = static_cast<unsigned>(position) / bitOf(0, side);
    return std::ranges::any_of(rows, [&](unsigned row) { return (marks & row) == row; });
}

/// As in Donald Michie's MENACE: the forced ninth move has no box, and in folded boxes, moves that
/// lead to images of one position share an arrow.
class MichiesBoxes : public BoxPlan {
public:
    using BoxPlan::BoxPlan;

    [[nodiscard]] Moves arrowsOf(PositionId label) const override {
        Moves arrows;
        if (marksIn(graph().code(label)) == squares - 1) {
            return arrows;
        }
        ShortList<PositionId, maxMoves> reached;
        for (const Move move : graph().moves(label)) {
            const PositionId next = graph().after(label, move);
            const PositionId folded = graph().image(next, labelling(next, Symmetry::Identity));
            if (!reached.contains(folded)) {
                reached.append(folded);
                arrows.append(move);
            }
        }
        return arrows;
    }
};

class Noughts : public Variant, private Rules, private Notation {
    Q_DECLARE_TR_FUNCTIONS(Noughts)

public:
    [[nodiscard]] const Family& family() const override { return noughts::family(); }
    [[nodiscard]] Choices choices() const override { return {}; }
    [[nodiscard]] const Notation& notation() const override { return *this; }
    [[nodiscard]] std::unique_ptr<BoxPlan> planOf(BoxSet boxes) const override {
        return std::make_unique<MichiesBoxes>(graph(), notation(), boxes);
    }

    [[nodiscard]] const Rules& rules() const override { return *this; }

private:
    [[nodiscard]] PositionCode start() const override { return {}; }
    [[nodiscard]] std::vector<Move> moves(PositionCode position) const override {
        std::vector<Move> legal;
        for (int square = 0; square < squares && result(position) == Result::Draw; ++square) {
            if (isFree(position, square)) {
                legal.push_back(static_cast<Move>(square));
            }
        }
        return legal;
    }
    [[nodiscard]] PositionCode after(PositionCode position, Move move) const override {
        const auto side = static_cast<Side>(marksIn(position) % 2);
        return PositionCode{static_cast<unsigned>(position) | bitOf(static_cast<int>(move), side)};
    }
    [[nodiscard]] Result result(PositionCode position) const override {
        if (hasRow(position, Side::First)) {
            return Result::FirstWins;
        }
        return hasRow(position, Side::Second) ? Result::SecondWins : Result::Draw;
    }
    [[nodiscard]] Clues cluesOf(PositionCode position, Move move) const override {
        const int square = squareOf(move);
        const auto mover = static_cast<Side>(marksIn(position) % 2);
        // The rows through the square that held that many marks of each side before the move.
        const auto rowsWith = [&](int own, int others) {
            return std::ranges::count_if(rows, [&](unsigned row) {
                const auto marksOf = [&](Side side) {
                    return std::popcount(static_cast<unsigned>(position) & (row * bitOf(0, side)));
                };
                return (row & bitOf(square, Side::First)) != 0 && marksOf(mover) == own &&
                       marksOf(other(mover)) == others;
            });
        };
        constexpr int centre = squares / 2;
        return Clues::holding({rowsWith(2, 0) > 0, rowsWith(0, 2) > 0, rowsWith(1, 0) > 0,
                               rowsWith(1, 0) > 1, square == centre,
                               square % 2 == 0 && square != centre});
    }
    [[nodiscard]] int symmetryCount() const override { return 8; }
    [[nodiscard]] PositionCode image(PositionCode position, Symmetry symmetry) const override {
        unsigned marks = 0;
        for (const Side side : {Side::First, Side::Second}) {
            for (int square = 0; square < squares; ++square) {
                marks |= holds(position, square, side) ? bitOf(imageOf(square, symmetry), side) : 0;
            }
        }
        return PositionCode{marks};
    }

    [[nodiscard]] QString name() const override { return QStringLiteral("noughts"); }
    [[nodiscard]] QString positionText(PositionCode position) const override {
        QString text = QStringLiteral(".../.../...");
        for (int square = 0; square < squares; ++square) {
            if (!isFree(position, square)) {
                text[square + (square / 3)] = holds(position, square, Side::First) ? u'X' : u'O';
            }
        }
        return text;
    }
    [[nodiscard]] QString moveText(Move move) const override {
        const int square = static_cast<int>(move);
        return QChar('a' + (square % 3)) + QString::number(3 - (square / 3));
    }
    [[nodiscard]] QString endingWord(PositionCode position) const override {
        return result(position) == Result::Draw ? "full-board" : "three-in-a-row";
    }
    [[nodiscard]] WrittenMove readMove(QStringView text, PositionCode position) const override {
        // A mark may stand before its square, as in Xb2.
        const qsizetype start = text.size() > 2 && QStringView(u"XOxo").contains(text[0]) ? 1 : 0;
        if (text.size() < 2 || !isDigit(text[start + 1])) {
            return {};
        }
        const int file = text[start].toLower().unicode() - u'a';
        QStringView rest = text.mid(start + 1);
        const int rank = takeWhile(rest, isDigit).toInt();
        if (file < 0 || file > 2 || rank < 1 || rank > 3) {
            return {};
        }
        const int square = ((3 - rank) * 3) + file;
        const QChar mark = marksIn(position) % 2 == 0 ? u'X' : u'O';
        WrittenMove written{text.size() - rest.size(), static_cast<Move>(square)};
        if (start == 1 && text[0].toUpper() != mark) {
            written.objection = tr("It is %1's turn.").arg(mark);
        } else if (!isFree(position, square)) {
            written.objection = tr("That square is taken.");
        }
        return written;
    }

    [[nodiscard]] std::optional<SquareGrid> grid() const override { return SquareGrid{3, 3, 1}; }
    [[nodiscard]] QString firstSideName() const override { return QStringLiteral("X"); }
    [[nodiscard]] QString howToWriteMoves() const override {
        return tr("Write squares from a1 to c3.");
    }
};

} // namespace

const Family& family() {
    // Michie's own numbers run out so often that the usual ones are larger.
    static const Family noughts{
        .keyword = "noughts",
        .options = {},
        .variant = [](const Choices& /*choices*/) { return variant(); },
        .ladder = {variant()},
        .usualSide = Side::First,
        .usualBeads = {8, 4, 2, 1},
        .historicBeads = {4, 3, 2, 1},
        .clueKeywords = {"three", "blocks", "two", "fork", "centre", "corner"}};
    return noughts;
}

std::optional<Side> markAt(PositionId position, int square) {
    const PositionCode code = variant()->graph().code(position);
    return isFree(code, square)
               ? std::nullopt
               : std::optional(holds(code, square, Side::First) ? Side::First : Side::Second);
}

std::optional<std::pair<int, int>> rowIn(PositionId position) {
    const auto code = static_cast<unsigned>(variant()->graph().code(position));
    for (const unsigned row : rows) {
        if ((code & row) == row || (code / bitOf(0, Side::Second) & row) == row) {
            return std::pair(std::countr_zero(row), static_cast<int>(std::bit_width(row)) - 1);
        }
    }
    return std::nullopt;
}

int imageOf(int square, Symmetry symmetry) {
    int row = square / 3;
    int column = static_cast<int>(symmetry) < 4 ? square % 3 : 2 - (square % 3);
    for (int turn = 0; turn < static_cast<int>(symmetry) % 4; ++turn) {
        std::tie(row, column) = std::pair(column, 2 - row);
    }
    return (row * 3) + column;
}

const Variant* variant() {
    return &cached<Noughts>();
}

} // namespace hexapawn::noughts
