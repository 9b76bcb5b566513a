#include "app/termination.h"

namespace hexapawn {

void onTermination(QObject* /*context*/, const std::function<void()>& /*end*/) {}

} // namespace hexapawn
