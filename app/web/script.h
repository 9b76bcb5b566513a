#pragma once

#include <emscripten/val.h>

namespace hexapawn {

/// Calls a service of the page's script, resources/web/page/main.js.
template <typename Result = void, typename... Arguments>
Result callScript(const char* service, Arguments&&... arguments) {
    return emscripten::val::module_property("page").call<Result>(
        service, std::forward<Arguments>(arguments)...);
}

} // namespace hexapawn
