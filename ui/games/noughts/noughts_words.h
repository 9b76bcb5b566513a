#pragma once

#include "ui/look/words/game_words.h"

#include <QCoreApplication>

namespace hexapawn::noughts {

class NoughtsWords : public GameWords {
    Q_DECLARE_TR_FUNCTIONS(NoughtsWords)

public:
    explicit NoughtsWords(const Variant* variant) : m_notation(variant->notation()) {}

    [[nodiscard]] QString gameName() const override { return tr("Noughts and crosses"); }
    [[nodiscard]] QString variantName() const override { return gameName(); }
    [[nodiscard]] QString sideName(Side side) const override {
        return side == Side::First ? QStringLiteral("X") : QStringLiteral("O");
    }
    [[nodiscard]] QString moveName(Move move) const override {
        return tr("a mark on %1").arg(m_notation.moveText(move));
    }
    [[nodiscard]] QString describe(PositionId position) const override;
    [[nodiscard]] QString clueName(Clue clue) const override {
        //: A clue: what a move does.
        return QStringList{tr("makes three"),  tr("blocks a row"),     tr("makes two"),
                           tr("makes a fork"), tr("takes the centre"), tr("takes a corner")}
            .at(indexOf(clue));
    }
    [[nodiscard]] QStringList rules() const override;
    [[nodiscard]] QString phrase(Phrase phrase) const override;
    [[nodiscard]] QStringList examples(Topic topic) const override;
    [[nodiscard]] QString invitation(Side side) const override {
        return tr("You are %1. Get three in a row!").arg(sideName(side));
    }
    [[nodiscard]] QString ending(const Scene& scene) const override;
    [[nodiscard]] QString endingAt(PositionId position) const override;
    [[nodiscard]] Caption mismatch(const Scene& scene, BoxId box) const override;
    [[nodiscard]] QString explain(BoxSet boxes) const override;
    [[nodiscard]] QString whyTurned(BoxSet boxes) const override;
    [[nodiscard]] QString howToTurn(BoxSet boxes) const override;

private:
    const Notation& m_notation;
};

} // namespace hexapawn::noughts
