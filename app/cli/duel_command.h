#pragma once

#include "app/arguments.h"

namespace hexapawn {

ExitCode duel(const Arguments& arguments);

} // namespace hexapawn
