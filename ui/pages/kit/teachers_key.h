#pragma once

#include "core/base/steps.h"
#include "core/machine/setup.h"
#include "ui/pages/kit/kit_pages.h"

namespace hexapawn {

/// Which beads lose, and what is left when the learning is done.
class TeachersKey {
    Q_DECLARE_TR_FUNCTIONS(TeachersKey)

public:
    static Steps<Done> print(KitPages& pages, Setup setup);
};

} // namespace hexapawn
