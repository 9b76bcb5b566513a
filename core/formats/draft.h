#pragma once

#include "core/games/catalog.h"

#include <optional>

namespace hexapawn {

/// A game that is being invented. Each choice is valid, but together they may make no game yet.
struct Draft {
    const Family* family = catalog::families().front();
    Choices choices = family->usual()->choices();

    static Draft of(const Variant* variant) { return {&variant->family(), variant->choices()}; }
    /// From what `text` gives; nothing if that is damaged.
    static std::optional<Draft> fromText(const QString& text);
    [[nodiscard]] QString text() const;

    [[nodiscard]] QString name() const { return choices[GameOption::name().key]; }
    [[nodiscard]] Draft named(const QString& name) const {
        return {family, GameOption::named(choices, name)};
    }
    /// Throws a `Refusal` if it makes no game.
    [[nodiscard]] const Variant* variant() const { return family->variant(choices); }

    /// Null if it makes no game. Drafts with the same rules have the same one.
    [[nodiscard]] const Variant* rules() const;

    bool operator==(const Draft&) const = default;
};

} // namespace hexapawn
