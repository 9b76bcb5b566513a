#include "core/games/hexapawn/hexapawn.h"

#include "core/base/cached.h"
#include "core/games/hexapawn/gardners_boxes.h"
#include "core/games/hexapawn/notation.h"
#include "core/games/hexapawn/pawn_clues.h"

namespace hexapawn::pawns {
namespace {

class PawnRules : public Rules {
    Q_DECLARE_TR_FUNCTIONS(PawnRules)

public:
    explicit PawnRules(const Position& start) : m_start(start) {}

    [[nodiscard]] PositionCode start() const override { return m_start.code(); }
    [[nodiscard]] std::vector<Move> moves(PositionCode position) const override {
        return m_start.withCode(position).legalMoves();
    }
    [[nodiscard]] PositionCode after(PositionCode position, Move move) const override {
        return m_start.withCode(position).after(unpack(move)).code();
    }
    [[nodiscard]] Result result(PositionCode position) const override {
        return m_start.withCode(position).result();
    }
    [[nodiscard]] Clues cluesOf(PositionCode position, Move move) const override {
        return cluesOfMove(m_start.withCode(position), move);
    }
    [[nodiscard]] bool isStuck(PositionCode position) const override {
        return m_start.withCode(position).ending() == Ending::Blocked;
    }
    [[nodiscard]] QString howToShrink() const override {
        return m_start.options().step == Reach::Both
                   ? tr("Take away a pawn or a column, or let pawns step only one way.")
                   : tr("Take away a pawn, a row or a column, or put a rock in the way.");
    }
    [[nodiscard]] int symmetryCount() const override {
        return m_start == m_start.mirrored() ? 2 : 1;
    }
    [[nodiscard]] PositionCode image(PositionCode position, Symmetry symmetry) const override {
        return symmetry == mirror ? m_start.withCode(position).mirrored().code() : position;
    }

private:
    Position m_start;
};

class Hexapawn : public Variant {
public:
    Hexapawn(const Position& start, QString name)
        : m_start(start), m_name(std::move(name)), m_rules(start), m_notation(start) {}

    [[nodiscard]] const Position& start() const { return m_start; }
    [[nodiscard]] const Family& family() const override { return pawns::family(); }
    [[nodiscard]] Choices choices() const override {
        if (isUsual(m_start)) {
            return {{"board", PawnNotation::nameOf(m_start.size())}};
        }
        // Without a board, a release that knows no inventions cannot mistake it for Hexapawn.
        return GameOption::named(choicesFor(m_start, m_start.options()), m_name);
    }
    [[nodiscard]] const Rules& rules() const override { return m_rules; }
    [[nodiscard]] const Notation& notation() const override { return m_notation; }
    [[nodiscard]] bool hasClassicBoxes(Side side) const override {
        return m_start == Position() && side == black;
    }
    [[nodiscard]] std::unique_ptr<BoxPlan> planOf(BoxSet boxes) const override {
        return boxes == BoxSet::Classic ? std::make_unique<GardnersBoxes>(graph(), m_notation)
                                        : Variant::planOf(boxes);
    }

private:
    Position m_start;
    QString m_name;
    PawnRules m_rules;
    PawnNotation m_notation;
};

const Variant* variantFor(const Choices& choices) {
    const Position start = startIn(choices);
    PawnNotation::checkStart(start);
    return &cached<Hexapawn>(start, isUsual(start) ? QString() : choices[GameOption::name().key]);
}

GameOption boardOption() {
    GameOption board{
        "board",
        {},
        "Files x ranks: 3x3 (default), 4x3, 5x3, 3x4, 4x4 or 3x5.",
        [](const QString& text) { return PawnNotation::nameOf(PawnNotation::readBoard(text)); }};
    std::ranges::transform(usualBoards, std::back_inserter(board.values), PawnNotation::nameOf);
    return board;
}

std::vector<GameOption> inventions() {
    const auto readStart = [](const QString& text) {
        return QString::fromStdString(Position::fromText(text).text());
    };
    std::vector<GameOption> all = Options::all();
    all.insert(all.begin(), {"start",
                             {},
                             "The rows from Black's side, such as BBBB/.#../WWWW; # is a rock.",
                             readStart,
                             "board"});
    all.push_back(GameOption::name());
    return all;
}

} // namespace

const Family& family() {
    static const Family hexapawn{.keyword = "hexapawn",
                                 .options = {boardOption()},
                                 .variant = variantFor,
                                 .ladder = {variant(), variant({3, 4}), variant({4, 4})},
                                 .inventions = inventions(),
                                 .clueKeywords = clueKeywords()};
    return hexapawn;
}

const Variant* variant(BoardSize board) {
    return &cached<Hexapawn>(Position(board), QString());
}

Position startIn(const Choices& choices) {
    const Position usual(PawnNotation::readBoard(choices.value("board", "3x3")));
    return Position::fromText(choices.value("start", QString::fromStdString(usual.text())),
                              Options::in(choices));
}

Choices choicesFor(const Position& start, const Options& options) {
    Choices choices = options.choices();
    choices["start"] = QString::fromStdString(start.text());
    return choices;
}

const Position& startOf(const Variant& variant) {
    return static_cast<const Hexapawn&>(variant).start();
}

} // namespace hexapawn::pawns
