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

const Variant* variantNamed(const QString& name) {
    return pawns::variant(pawns::PawnNotation::readBoard(name));
}

} // namespace hexapawn::catalog
