#include "core/games/catalog.h"

#include "core/games/hexapawn/hexapawn.h"
#include "core/games/hexapawn/notation.h"

namespace hexapawn::catalog {

const Variant* defaultVariant() {
    return pawns::variant();
}

std::vector<const Variant*> variants() {
    std::vector<const Variant*> all(pawns::supportedBoards.size());
    std::ranges::transform(pawns::supportedBoards, all.begin(), pawns::variant);
    return all;
}

const Variant* nextChallenge(const Variant* mastered) {
    return mastered == defaultVariant() ? pawns::variant({3, 4}) : pawns::variant({4, 4});
}

const Variant* variantNamed(const QString& name) {
    return pawns::variant(pawns::PawnNotation::readBoard(name));
}

} // namespace hexapawn::catalog
