#pragma once

#include "core/games/hexapawn/hexapawn.h"
#include "ui/games/hexapawn/rule_picture.h"
#include "ui/look/words/game_words.h"

#include <QCoreApplication>

namespace hexapawn::pawns {

class PawnWords : public GameWords {
    Q_DECLARE_TR_FUNCTIONS(PawnWords)

public:
    struct Example {
        QString caption;
        RulePicture picture;
    };

    explicit PawnWords(const Variant* variant) : m_variant(*variant), m_start(startOf(*variant)) {}

    static std::vector<Example> examplesOf(const Position& start, Topic topic);
    /// For someone who cannot see it.
    static QString nameOf(Square square, Piece piece);

    [[nodiscard]] QString variantName() const override;
    [[nodiscard]] QString gameName() const override;
    [[nodiscard]] QStringList optionNames() const override { return {tr("Board")}; }
    [[nodiscard]] QStringList choiceNames() const override;
    [[nodiscard]] QString endingAt(PositionId position) const override;
    [[nodiscard]] QStringList examples(Topic topic) const override;
    [[nodiscard]] QString sideName(Side side) const override;
    [[nodiscard]] QString moveName(Move move) const override;
    [[nodiscard]] QString describe(PositionId position) const override;
    [[nodiscard]] QString clueName(Clue clue) const override {
        //: A clue: what a move does.
        return QStringList{tr("reaches the far side"), tr("takes a pawn"),
                           tr("can be taken"),         tr("is guarded"),
                           tr("blocks a pawn"),        tr("lets a pawn through"),
                           tr("has a free run"),       tr("is on the edge")}
            .at(indexOf(clue));
    }
    [[nodiscard]] QStringList rules() const override;
    [[nodiscard]] QString phrase(Phrase phrase) const override;
    [[nodiscard]] QString invitation(Side side) const override;
    [[nodiscard]] QString briefing() const override {
        return m_variant.isInvented() ? phrase(Phrase::RulesInBrief) : QString();
    }
    [[nodiscard]] QString ending(const Scene& scene) const override;
    [[nodiscard]] Caption mismatch(const Scene& scene, BoxId box) const override;
    [[nodiscard]] QString explain(BoxSet boxes) const override;
    [[nodiscard]] QString whyTurned(BoxSet boxes) const override;
    [[nodiscard]] QString howToTurn(BoxSet boxes) const override;

private:
    [[nodiscard]] QString movesInBrief() const;
    [[nodiscard]] QString waysToWin() const;

    const Variant& m_variant;
    Position m_start;
};

} // namespace hexapawn::pawns
