#pragma once

#include <map>
#include <mutex>
#include <tuple>

namespace hexapawn {

/// The one `T` that is made from these arguments. It is built on first use and kept for good.
/// Safe to call from any thread.
template <typename T, typename... Arguments>
const T& cached(Arguments... arguments) {
    static std::mutex mutex;
    static std::map<std::tuple<Arguments...>, T> made;
    const std::scoped_lock lock(mutex);
    return made.try_emplace({arguments...}, arguments...).first->second;
}

} // namespace hexapawn
