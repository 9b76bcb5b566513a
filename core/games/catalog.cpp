#include "core/games/catalog.h"

#include "core/games/hexapawn/hexapawn.h"
#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"

namespace hexapawn::catalog {

const std::vector<const Family*>& families() {
    static const std::vector all{&pawns::family(), &nim::family(), &noughts::family()};
    return all;
}

const Variant* defaultVariant() {
    return families().front()->usual();
}

const Variant* variantNamed(const QString& name) {
    for (const Family* family : families()) {
        for (const Variant* variant : family->variants()) {
            if (variant->notation().name() == name) {
                return variant;
            }
        }
    }
    return nullptr;
}

} // namespace hexapawn::catalog
