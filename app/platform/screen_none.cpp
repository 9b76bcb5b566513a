#include "app/platform/screen.h"

namespace hexapawn {

void keepScreenLit(QWindow& /*window*/) {}

} // namespace hexapawn
