#include "core/game/family.h"

#include "core/base/refusal.h"
#include "core/game/variant.h"

namespace hexapawn {
namespace {

QString readGameName(const QString& text) {
    const QString name = text.simplified();
    if (name.size() > GameOption::longestName) {
        throw Refusal(
            Family::tr("a game's name has at most %1 letters").arg(GameOption::longestName));
    }
    return printable(name);
}

} // namespace

GameOption GameOption::name() {
    return {"game-name", {}, "The name of an invented game, up to 24 letters.", readGameName};
}

Choices GameOption::named(Choices choices, const QString& name) {
    choices[GameOption::name().key] = name;
    if (name.isEmpty()) {
        choices.remove(GameOption::name().key);
    }
    return choices;
}

std::vector<const Variant*> Family::variants() const {
    std::vector<Choices> combinations(1);
    for (const GameOption& option : options) {
        const std::vector<Choices> soFar = std::exchange(combinations, {});
        for (const QString& value : option.values) {
            for (const Choices& each : soFar) {
                combinations.emplace_back(each).insert(option.key, value);
            }
        }
    }
    std::vector<const Variant*> all(combinations.size());
    std::ranges::transform(combinations, all.begin(), variant);
    return all;
}

std::vector<GameOption> Family::allOptions() const {
    std::vector<GameOption> all = options;
    all.insert(all.end(), inventions.begin(), inventions.end());
    return all;
}

Choices Family::changed(Choices base, const Choices& given) const {
    for (const GameOption& option : inventions) {
        if (given.contains(option.key) && given.contains(option.replaces)) {
            throw Refusal(tr("give %1 or %2, not both").arg(option.key, option.replaces));
        }
        if (given.contains(option.key)) {
            base.remove(option.replaces);
        } else if (given.contains(option.replaces)) {
            base.remove(option.key);
        }
    }
    base.insert(given);
    return base;
}

} // namespace hexapawn
