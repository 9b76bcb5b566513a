#pragma once

#include <QLibrary>

namespace hexapawn {

/// A function of a library that is loaded on demand, so that it costs the start nothing and may
/// be missing. It becomes whichever pointer it is assigned to, or null.
struct LateFunction {
    const char* library;
    int version;
    const char* name;

    template <typename Function>
    operator Function*() const {
        return reinterpret_cast<Function*>(QLibrary::resolve(library, version, name));
    }
};

} // namespace hexapawn
