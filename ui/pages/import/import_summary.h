#pragma once

#include "core/written/import.h"

namespace hexapawn {

class ImportSummary {
    Q_DECLARE_TR_FUNCTIONS(ImportSummary)

public:
    /// What will not simply be learned, in a few sentences.
    static QString of(const Import& import);
};

} // namespace hexapawn
