#pragma once

#include "app/arguments.h"

namespace hexapawn {

// The commands that read written games.
ExitCode replay(const Arguments& arguments);
ExitCode compare(const Arguments& arguments);

} // namespace hexapawn
