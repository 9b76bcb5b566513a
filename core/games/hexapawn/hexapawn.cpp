#include "core/games/hexapawn/hexapawn.h"

#include "core/base/cached.h"
#include "core/games/hexapawn/gardners_boxes.h"
#include "core/games/hexapawn/notation.h"

namespace hexapawn::pawns {
namespace {

class PawnRules : public Rules {
public:
    explicit PawnRules(BoardSize board) : m_board(board) {}

    [[nodiscard]] PositionCode start() const override { return Position(m_board).code(); }
    [[nodiscard]] std::vector<Move> moves(PositionCode position) const override {
        const Moves legal = Position(position).legalMoves();
        return {legal.begin(), legal.end()};
    }
    [[nodiscard]] PositionCode after(PositionCode position, Move move) const override {
        return Position(position).after(unpack(move)).code();
    }
    [[nodiscard]] Result result(PositionCode position) const override {
        return winFor(other(Position(position).toMove()));
    }
    [[nodiscard]] int symmetryCount() const override { return 2; }
    [[nodiscard]] PositionCode image(PositionCode position, Symmetry symmetry) const override {
        return symmetry == mirror ? Position(position).mirrored().code() : position;
    }

private:
    BoardSize m_board;
};

class Hexapawn : public Variant {
public:
    explicit Hexapawn(BoardSize board) : m_board(board), m_rules(board), m_notation(board) {}

    [[nodiscard]] const Family& family() const override { return pawns::family(); }
    [[nodiscard]] Choices choices() const override {
        return {static_cast<int>(std::ranges::find(supportedBoards, m_board) -
                                 supportedBoards.begin())};
    }
    [[nodiscard]] const Notation& notation() const override { return m_notation; }
    [[nodiscard]] bool hasClassicBoxes(Side side) const override {
        return m_board == BoardSize{3, 3} && side == black;
    }
    [[nodiscard]] std::unique_ptr<BoxPlan> planOf(BoxSet boxes) const override {
        return boxes == BoxSet::Classic ? std::make_unique<GardnersBoxes>(graph(), m_notation)
                                        : Variant::planOf(boxes);
    }

private:
    [[nodiscard]] const Rules& rules() const override { return m_rules; }

    BoardSize m_board;
    PawnRules m_rules;
    PawnNotation m_notation;
};

} // namespace

const Family& family() {
    static const Family hexapawn = [] {
        GameOption board{
            "board",
            {},
            "Files x ranks: 3x3 (default), 4x3, 5x3, 3x4, 4x4 or 3x5.",
            [](const QString& text) { return PawnNotation(PawnNotation::readBoard(text)).name(); }};
        for (const BoardSize size : supportedBoards) {
            board.values << PawnNotation(size).name();
        }
        return Family{
            "hexapawn",
            {board},
            [](const Choices& choices) { return variant(supportedBoards.at(choices[0])); },
            {variant(), variant({3, 4}), variant({4, 4})}};
    }();
    return hexapawn;
}

const Variant* variant(BoardSize board) {
    return &cached<Hexapawn>(board);
}

BoardSize sizeOf(const Variant& variant) {
    return supportedBoards.at(variant.choices().front());
}

} // namespace hexapawn::pawns
