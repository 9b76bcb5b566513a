#pragma once

#include "core/machine/machine.h"
#include "ui/pages/kit/kit_pages.h"

namespace hexapawn {

/// The kit's pages for reading and writing.
class Instructions {
    Q_DECLARE_TR_FUNCTIONS(Instructions)

public:
    static void printRules(KitPages& pages, const Machine& machine, const QString& robot,
                           bool hasMatchboxes);
    static void printGameSheet(KitPages& pages, const Setup& setup);

private:
    static QStringList turnWith(const Machine& machine, bool hasMatchboxes);
    static void printSymmetry(KitPages& pages, const Setup& setup);
};

} // namespace hexapawn
