#include "core/game/family.h"

#include "core/game/variant.h"

namespace hexapawn {

std::vector<const Variant*> Family::variants() const {
    std::vector<const Variant*> all;
    for (Choices choices(options.size());;) {
        all.push_back(variant(choices));
        std::size_t option = 0;
        while (option < options.size() && ++choices[option] == options[option].values.size()) {
            choices[option++] = 0;
        }
        if (option == options.size()) {
            return all;
        }
    }
}

} // namespace hexapawn
