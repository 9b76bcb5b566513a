#pragma once

#include "core/game/variant.h"

namespace hexapawn::catalog {

/// The games that the window, files and the command line offer. The first is the default.
const std::vector<const Family*>& families();
const Variant* defaultVariant();
/// By its notation's name; null if there is none.
const Variant* variantNamed(const QString& name);

} // namespace hexapawn::catalog
