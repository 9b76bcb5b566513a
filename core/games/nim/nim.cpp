#include "core/games/nim/nim.h"

#include "core/base/cached.h"
#include "core/base/lines.h"

#include <QCoreApplication>

namespace hexapawn::nim {
namespace {

PositionCode codeOf(int sticks, Side toMove) {
    return static_cast<PositionCode>((sticks * 2) + indexOf(toMove));
}

int sticksIn(PositionCode position) {
    return static_cast<int>(position) / 2;
}

Side toMoveIn(PositionCode position) {
    return static_cast<Side>(static_cast<int>(position) % 2);
}

constexpr int leastNumber = 2;

QStringList numbersUpTo(int most) {
    QStringList numbers;
    for (int number = leastNumber; number <= most; ++number) {
        numbers << QString::number(number);
    }
    return numbers;
}

Options optionsFor(const Choices& choices) {
    return {choices[0] + leastNumber, choices[1] + leastNumber, choices[2] == 0};
}

/// A box has the number of its sticks.
class NumberedBySticks : public BoxPlan {
public:
    using BoxPlan::BoxPlan;

    [[nodiscard]] int rankOf(PositionId label, int /*earliestTurn*/) const override {
        return sticksIn(graph().code(label));
    }
    [[nodiscard]] int numberOf(PositionId label, int /*place*/) const override {
        return sticksIn(graph().code(label));
    }
};

class Nim : public Variant, private Rules, private Notation {
    Q_DECLARE_TR_FUNCTIONS(Nim)

public:
    explicit Nim(Options options) : m_options(options) {}

    [[nodiscard]] const Family& family() const override { return nim::family(); }
    [[nodiscard]] Choices choices() const override {
        return {m_options.sticks - leastNumber, m_options.take - leastNumber,
                m_options.lastWins ? 0 : 1};
    }
    [[nodiscard]] const Notation& notation() const override { return *this; }
    [[nodiscard]] std::unique_ptr<BoxPlan> planOf(BoxSet boxes) const override {
        return std::make_unique<NumberedBySticks>(graph(), notation(), boxes);
    }

private:
    [[nodiscard]] const Rules& rules() const override { return *this; }
    [[nodiscard]] int mostToTake(PositionCode position) const {
        return std::min(m_options.take, sticksIn(position));
    }

    [[nodiscard]] PositionCode start() const override {
        return codeOf(m_options.sticks, Side::First);
    }
    [[nodiscard]] std::vector<Move> moves(PositionCode position) const override {
        std::vector<Move> legal;
        for (int taken = 1; taken <= mostToTake(position); ++taken) {
            legal.push_back(static_cast<Move>(taken));
        }
        return legal;
    }
    [[nodiscard]] PositionCode after(PositionCode position, Move move) const override {
        return codeOf(sticksIn(position) - static_cast<int>(move), other(toMoveIn(position)));
    }
    [[nodiscard]] Result result(PositionCode position) const override {
        return winFor(m_options.lastWins ? other(toMoveIn(position)) : toMoveIn(position));
    }

    [[nodiscard]] QString name() const override {
        return QStringLiteral("nim-%1-%2-%3")
            .arg(m_options.sticks)
            .arg(m_options.take)
            .arg(m_options.lastWins ? "wins" : "loses");
    }
    [[nodiscard]] QString positionText(PositionCode position) const override {
        return QString::number(sticksIn(position));
    }
    [[nodiscard]] QString moveText(Move move) const override {
        return QString::number(static_cast<int>(move));
    }
    [[nodiscard]] QString endingWord(PositionCode /*position*/) const override {
        return QStringLiteral("last-stick");
    }
    [[nodiscard]] WrittenMove readMove(QStringView text, PositionCode position) const override {
        const QStringView digits = takeWhile(text, isDigit);
        const qsizetype length = digits.size();
        const int taken = digits.toInt();
        if (taken < 1 || taken > mostToTake(position)) {
            return {.length = length,
                    .objection =
                        mostToTake(position) == 1
                            ? tr("Only 1 stick is left to take.")
                            : tr("Take at least 1 and at most %1.").arg(mostToTake(position))};
        }
        return {length, static_cast<Move>(taken)};
    }

    [[nodiscard]] QString firstSideName() const override { return tr("First"); }
    [[nodiscard]] QString howToWriteMoves() const override {
        return tr("Write how many sticks were taken, like 3 1 2 2.");
    }

    Options m_options;
};

} // namespace

const Family& family() {
    static const Family nim{
        "nim",
        {{"sticks", numbersUpTo(maxTurns), "How many sticks, 2 to 30 (default 8)."},
         {"take", numbersUpTo(8), "The most that a move takes, 2 to 8 (default 3)."},
         {"last", {"wins", "loses"}, "The last stick wins (default) or loses."}},
        [](const Choices& choices) { return variant(optionsFor(choices)); },
        {variant(), variant({12, 3, true}), variant({21, 3, false})}};
    return nim;
}

Options optionsOf(const Variant& variant) {
    return optionsFor(variant.choices());
}

int sticksAt(const Variant& variant, PositionId position) {
    return sticksIn(variant.graph().code(position));
}

const Variant* variant(Options options) {
    return &cached<Nim>(options);
}

} // namespace hexapawn::nim
