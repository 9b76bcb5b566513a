#pragma once

#include "core/games/nim/nim.h"
#include "ui/look/words/game_words.h"

#include <QCoreApplication>

namespace hexapawn::nim {

class NimWords : public GameWords {
    Q_DECLARE_TR_FUNCTIONS(NimWords)

public:
    explicit NimWords(const Variant* variant)
        : m_variant(*variant), m_options(optionsOf(*variant)) {}

    /// Such as "1, 3 or 4".
    static QString anyOf(QList<int> numbers);

    [[nodiscard]] QString gameName() const override {
        return m_variant.givenName().isEmpty() ? QStringLiteral("Nim") : m_variant.givenName();
    }
    [[nodiscard]] QString variantName() const override {
        return gameName() + " (" + choiceNames().join(u", ") + u')';
    }
    [[nodiscard]] QStringList optionNames() const override {
        return {tr("Sticks"), tr("The most to take"), tr("The last stick")};
    }
    [[nodiscard]] QStringList choiceNames() const override;
    [[nodiscard]] QString sideName(Side side) const override {
        return side == Side::First ? tr("First") : tr("Second");
    }
    [[nodiscard]] QString moveName(Move move) const override {
        return tr("take %1").arg(sticksTakenBy(move));
    }
    [[nodiscard]] QString describe(PositionId position) const override {
        return sticks(sticksAt(m_variant, position)) + u'.';
    }
    [[nodiscard]] QString clueName(Clue clue) const override {
        //: A clue: what a move does.
        return QStringList{tr("leaves none"),   tr("leaves one"),   tr("leaves twos"),
                           tr("leaves threes"), tr("leaves fours"), tr("leaves fives")}
            .at(indexOf(clue));
    }
    [[nodiscard]] QStringList rules() const override;
    [[nodiscard]] QString phrase(Phrase phrase) const override;
    [[nodiscard]] QStringList examples(Topic topic) const override;
    [[nodiscard]] QString invitation(Side side) const override;
    [[nodiscard]] QString report(Move move) const override {
        return tr("The machine took %Ln stick(s).", nullptr, sticksTakenBy(move));
    }
    [[nodiscard]] QString remainder(PositionId position) const override {
        const int left = sticksAt(m_variant, position);
        return left > 0 ? tr("%Ln stick(s) left.", nullptr, left) : QString();
    }
    [[nodiscard]] QString ending(const Scene& scene) const override;
    [[nodiscard]] QString endingAt(PositionId position) const override;
    [[nodiscard]] Caption mismatch(const Scene& scene, BoxId box) const override;

private:
    /// Such as "1 to 3".
    [[nodiscard]] QString takes() const;
    [[nodiscard]] QString secret() const;
    static QString sticks(int count) { return tr("%Ln stick(s)", nullptr, count); }

    const Variant& m_variant;
    Options m_options;
};

} // namespace hexapawn::nim
