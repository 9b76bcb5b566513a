#pragma once

#include <QLibrary>

namespace hexapawn {

/// A function of a library that is loaded on demand, so that it costs the start nothing and may
/// be missing. Null if it is.
template <typename Function>
Function* lateFunction(const char* library, int version, const char* name) {
    return reinterpret_cast<Function*>(QLibrary::resolve(library, version, name));
}

} // namespace hexapawn
