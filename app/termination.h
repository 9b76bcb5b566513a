#pragma once

// The build chooses a platform/termination_*.cpp.

#include <functional>

class QObject;

namespace hexapawn {

/// Has the event loop call `end` when the system asks the program to stop, as at log-out, for as
/// long as `context` lives. A second request ends the program even if the event loop is stuck.
/// On Windows such a request closes the window instead.
void onTermination(QObject* context, const std::function<void()>& end);

} // namespace hexapawn
