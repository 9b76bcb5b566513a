#include "ui/widgets/challenge.h"

#include "ui/games/presentation.h"
#include "ui/text/names.h"

namespace hexapawn {

std::vector<Challenge> Challenge::after(const Setup& taught) {
    return {{Kind::Faster, taught},
            {Kind::OtherSide, {taught.variant, other(taught.side), BoxSet::Folded, taught.rule}},
            {Kind::Larger, Setup::learnable(catalog::nextChallenge(taught.variant), taught.rule)},
            {Kind::RealBoxes, BoxMap::of(taught).fitsOnATable() ? taught : Setup()}};
}

QString Challenge::name() const {
    return QStringList{tr("Again, in fewer games"), tr("Swap sides and win its way"),
                       tr("Teach it a bigger board"), tr("Print the real thing")}
        .at(static_cast<int>(kind));
}

Caption Challenge::goalAfter(const Brain& taught) const {
    const Side player = other(setup.side);
    if (kind == Kind::Faster) {
        return {
            tr("Do it in under %1!").arg(Names::games(taught.provedIn().value_or(0))), {}, player};
    }
    if (kind == Kind::OtherSide) {
        return {tr("Now you are %1.").arg(wordsOf(setup).sideName(player)),
                tr("Win the way that it taught you!"), player};
    }
    return {tr("Can you teach this one too?"), {}, player};
}

} // namespace hexapawn
