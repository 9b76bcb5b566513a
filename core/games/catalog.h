#pragma once

#include "core/game/variant.h"

/// The variants that the window, files and the command line offer.
namespace hexapawn::catalog {

const Variant* defaultVariant();
std::vector<const Variant*> variants();
/// A larger one for someone who has mastered this; after the largest, that one again.
const Variant* nextChallenge(const Variant* mastered);
/// Reads a variant's name as people type it. Throws a `Refusal` that names the limit.
const Variant* variantNamed(const QString& name);

} // namespace hexapawn::catalog
