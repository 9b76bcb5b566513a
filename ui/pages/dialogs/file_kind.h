#pragma once

#include <QString>

namespace hexapawn {

struct FileKind {
    QString description;
    /// Without the dot. For opening, there may be several, with spaces between.
    QString suffix;
};

} // namespace hexapawn
