#include "core/games/nim/nim.h"

#include "core/base/cached.h"
#include "core/base/lines.h"
#include "core/base/refusal.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <set>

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

constexpr int mostUsualTake = 8;

QStringList numbersUpTo(int most) {
    QStringList numbers;
    for (int number = Options::fewestSticks; number <= most; ++number) {
        numbers << QString::number(number);
    }
    return numbers;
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
    Nim(Options options, QString name) : m_options(options), m_name(std::move(name)) {}

    [[nodiscard]] const Options& options() const { return m_options; }

    [[nodiscard]] const Family& family() const override { return nim::family(); }
    [[nodiscard]] Choices choices() const override {
        return GameOption::named(m_options.choices(), m_name);
    }
    [[nodiscard]] const Notation& notation() const override { return *this; }
    [[nodiscard]] std::unique_ptr<BoxPlan> planOf(BoxSet boxes) const override {
        return std::make_unique<NumberedBySticks>(graph(), notation(), boxes);
    }

    [[nodiscard]] const Rules& rules() const override { return *this; }

private:
    [[nodiscard]] PositionCode start() const override {
        return codeOf(m_options.sticks, Side::First);
    }
    [[nodiscard]] std::vector<Move> moves(PositionCode position) const override {
        std::vector<Move> legal;
        for (const int taken : m_options.takes.upTo(sticksIn(position))) {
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

    [[nodiscard]] Clues cluesOf(PositionCode position, Move move) const override {
        const int left = sticksIn(after(position, move));
        return Clues::holding(
            {left == 0, left == 1, left % 2 == 0, left % 3 == 0, left % 4 == 0, left % 5 == 0});
    }
    [[nodiscard]] QString howToShrink() const override {
        return tr("Allow at most %1 numbers.").arg(maxMoves);
    }

    [[nodiscard]] QString name() const override {
        return QStringLiteral("nim-%1-%2-%3")
            .arg(m_options.sticks)
            .arg(m_options.takes.areUsual() ? QString::number(m_options.takes.most())
                                            : m_options.takes.text(),
                 m_options.lastWins ? "wins" : "loses");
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
        if (!m_options.takes.contains(taken) || taken > sticksIn(position)) {
            return {.length = length, .objection = whatMayBeTaken(sticksIn(position))};
        }
        return {length, static_cast<Move>(taken)};
    }

    [[nodiscard]] QString whatMayBeTaken(int sticks) const {
        if (sticks == 1) {
            return tr("Only 1 stick is left to take.");
        }
        const Takes& takes = m_options.takes;
        return takes.areUsual()
                   ? tr("Take at least 1 and at most %1.").arg(std::min(takes.most(), sticks))
                   : tr("The numbers that may be taken here: %1.")
                         .arg(takes.text(sticks).replace(u',', ", "));
    }
    [[nodiscard]] QString firstSideName() const override { return tr("First"); }
    [[nodiscard]] QString howToWriteMoves() const override {
        return tr("Write how many sticks were taken, like 3 1 2 2.");
    }

    Options m_options;
    QString m_name;
};

const Variant* variantFor(const Choices& choices) {
    const Options options = Options::in(choices);
    return &cached<Nim>(options,
                        options.takes.areUsual() ? QString() : choices[GameOption::name().key]);
}

} // namespace

Takes Takes::fromText(const QString& text) {
    static const QRegularExpression separator(QStringLiteral("[,;\\s]+"));
    Takes takes(0);
    for (const QString& part : text.split(separator, Qt::SkipEmptyParts)) {
        if (part.toInt() < 1 || part.toInt() > maxTurns) {
            throw Refusal(
                Nim::tr("%1 is not a whole number from 1 to %2: write a list such as 1,3,4")
                    .arg(inQuotes(part), QString::number(maxTurns)));
        }
        takes.m_bits |= bit(part.toInt());
    }
    if (!takes.contains(1)) {
        throw Refusal(Nim::tr("the list must hold 1, so that nobody is ever stuck"));
    }
    return takes;
}

QList<int> Takes::upTo(int most) const {
    QList<int> numbers;
    for (int number = 1; number <= most; ++number) {
        if (contains(number)) {
            numbers << number;
        }
    }
    return numbers;
}

bool Takes::areUsual() const {
    return *this == Takes(most()) && most() > 1 && most() <= mostUsualTake;
}

QString Takes::text(int most) const {
    QStringList numbers;
    for (const int number : upTo(most)) {
        numbers << QString::number(number);
    }
    return numbers.join(u',');
}

Options Options::in(const Choices& choices) {
    Options options;
    options.sticks = choices.contains("sticks") ? choices["sticks"].toInt() : options.sticks;
    options.takes = choices.contains("take") ? choices["take"].toInt() : options.takes;
    options.takes = choices.contains("takes") ? Takes::fromText(choices["takes"]) : options.takes;
    options.lastWins = choices["last"] != u"loses";
    return options;
}

Choices Options::choices() const {
    return {{"sticks", QString::number(sticks)},
            {takes.areUsual() ? "take" : "takes",
             takes.areUsual() ? QString::number(takes.most()) : takes.text()},
            {"last", lastWins ? "wins" : "loses"}};
}

const Family& family() {
    static const Family nim{
        .keyword = "nim",
        .options = {{"sticks", numbersUpTo(maxTurns), "How many sticks, 2 to 30 (default 8)."},
                    {"take", numbersUpTo(mostUsualTake),
                     "The most that a move takes, 2 to 8 (default 3)."},
                    {"last", {"wins", "loses"}, "The last stick wins (default) or loses."}},
        .variant = variantFor,
        .ladder = {variant(), variant({12, 3, true}), variant({21, 3, false})},
        .inventions = {{"takes",
                        {},
                        "The numbers that may be taken, such as 1,3,4.",
                        [](const QString& text) { return Takes::fromText(text).text(); },
                        "take"},
                       GameOption::name()},
        .clueKeywords = {"none-left", "one-left", "twos", "threes", "fours", "fives"}};
    return nim;
}

Options optionsOf(const Variant& variant) {
    return static_cast<const Nim&>(variant).options();
}

QList<int> numbersToLeave(const Variant& variant) {
    const GameGraph& graph = variant.graph();
    std::set<int> numbers;
    for (int index = 0; index < graph.size(); ++index) {
        if (const auto position = static_cast<PositionId>(index);
            valueFor(graph.toMove(position), graph.result(position)) == Value::Loss) {
            numbers.insert(sticksAt(variant, position));
        }
    }
    return {numbers.begin(), numbers.end()};
}

int sticksAt(const Variant& variant, PositionId position) {
    return sticksIn(variant.graph().code(position));
}

const Variant* variant(Options options) {
    return variantFor(options.choices());
}

} // namespace hexapawn::nim
