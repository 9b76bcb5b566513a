#pragma once

#include <QPageSize>

namespace hexapawn {

/// A4 or Letter, by the user's region and whatever their language.
QPageSize::PageSizeId localPaper();

} // namespace hexapawn
