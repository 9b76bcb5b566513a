#include "core/games/nim/nim.h"

#include "core/base/kept.h"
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

class Nim : public Variant, private Rules, private Notation {
    Q_DECLARE_TR_FUNCTIONS(Nim)

public:
    explicit Nim(Options options) : m_options(options) {}

    [[nodiscard]] const Notation& notation() const override { return *this; }

private:
    [[nodiscard]] const Rules& rules() const override { return *this; }
    [[nodiscard]] int mostToTake(PositionCode position) const {
        return std::min(m_options.take, sticksIn(position));
    }

    [[nodiscard]] PositionCode start() const override {
        return codeOf(m_options.sticks, Side::First);
    }
    [[nodiscard]] Moves moves(PositionCode position) const override {
        Moves legal;
        for (int taken = 1; taken <= mostToTake(position); ++taken) {
            legal.append(static_cast<Move>(taken));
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
                    .objection = tr("Take at least 1 and at most %1.").arg(mostToTake(position))};
        }
        return {length, static_cast<Move>(taken)};
    }

    [[nodiscard]] QString howToWriteMoves() const override {
        return tr("Write how many sticks were taken, like 3 1 2 2.");
    }

    Options m_options;
};

} // namespace

const Variant* variant(Options options) {
    return &kept<Nim>(options);
}

} // namespace hexapawn::nim
