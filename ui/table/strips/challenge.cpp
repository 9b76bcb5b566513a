#include "ui/table/strips/challenge.h"

#include "core/machine/proof.h"
#include "ui/games/presentation.h"
#include "ui/look/words/names.h"

namespace hexapawn {

std::vector<Challenge> Challenge::after(const Setup& taught) {
    std::vector<Challenge> all{
        {Kind::Faster, taught},
        {Kind::OtherSide,
         Setup{taught.variant, other(taught.side), BoxSet::Folded, taught.rule}.with(
             taught.learner)}};
    if (startsUnbeatable(taught)) {
        all.erase(all.begin());
    }
    const Family& family = taught.variant->family();
    const auto larger = std::ranges::find_if(family.ladder, [&](const Variant* rung) {
        return rung->graph().size() > taught.variant->graph().size();
    });
    if (larger != family.ladder.end()) {
        all.push_back({Kind::Larger, Setup::learnable(*larger, taught.rule).with(taught.learner)});
    }
    for (const Family* another : catalog::families()) {
        if (another != &family) {
            all.push_back({Kind::OtherGame, Setup::usualFor(*another).with(taught.learner)});
        }
    }
    all.push_back({Kind::Invent, taught});
    if (!taught.hasDials()) {
        all.push_back({Kind::Dials, taught.with(LearnerKind::Dials)});
        all.push_back(
            {Kind::RealBoxes, BoxMap::of(taught).fitsOnAWall() ? taught : Setup::usualFor(family)});
    }
    return all;
}

QString Challenge::name() const {
    return QStringList{tr("Again, in fewer games"),  tr("Swap sides and win its way"),
                       tr("Teach it a bigger game"), wordsOf(setup).gameName(),
                       tr("Invent a game"),          tr("Meet the dial robot"),
                       tr("Print the real thing")}
        .at(static_cast<int>(kind));
}

Caption Challenge::goalAfter(const Brain& taught) const {
    const Side player = other(setup.side);
    if (kind == Kind::Dials) {
        return {tr("I have no boxes, only dials."), tr("Teach me!"), Icon::Dial};
    }
    if (kind == Kind::Faster && taught.handTurns().isEmpty()) {
        return {
            tr("Do it in under %1!").arg(Names::games(taught.provedIn().value_or(0))), {}, player};
    }
    if (kind == Kind::OtherSide) {
        return {tr("Now you are %1.").arg(wordsOf(setup).sideName(player)),
                tr("Win the way that I did!"), player};
    }
    return {wordsOf(setup).invitation(player), tr("Teach me!"), player};
}

} // namespace hexapawn
