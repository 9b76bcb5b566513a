#pragma once

#include "core/machine/machine.h"
#include "ui/pages/kit/pages.h"

namespace hexapawn {

/// The kit's pages for reading and writing.
class Instructions {
    Q_DECLARE_TR_FUNCTIONS(Instructions)

public:
    static void printRules(Pages& pages, const Machine& machine);
    static void printGameSheet(Pages& pages, const Setup& setup);

private:
    static void printSymmetry(Pages& pages, const Setup& setup);
};

} // namespace hexapawn
