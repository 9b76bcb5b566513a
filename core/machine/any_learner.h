#pragma once

#include "core/machine/dial_machine.h"
#include "core/machine/machine.h"

#include <variant>

namespace hexapawn {

/// Whichever learner a set-up asks for, as a value.
class AnyLearner {
public:
    explicit AnyLearner(const Setup& setup)
        : m_learner(setup.hasDials() ? Kinds(DialMachine(setup)) : Kinds(Machine(setup))) {}

    /// Calls `use` with the learner's own, final type.
    [[nodiscard]] decltype(auto) visit(auto use) const { return std::visit(use, m_learner); }
    const Learner& operator*() const {
        return *visit([](const Learner& learner) { return &learner; });
    }
    const Learner* operator->() const { return &**this; }

    // For those who know which it is.
    [[nodiscard]] const Machine& boxes() const { return std::get<Machine>(m_learner); }
    [[nodiscard]] const DialMachine& dialMachine() const {
        return std::get<DialMachine>(m_learner);
    }
    Lesson setDials(const Dials& dials) { return std::get<DialMachine>(m_learner).setDials(dials); }

    /// Boxes count as dials that never leave zero.
    [[nodiscard]] Dials dials() const {
        const auto* machine = std::get_if<DialMachine>(&m_learner);
        return machine != nullptr ? machine->dials() : Dials();
    }
    Lesson learn(const Game& game) {
        return std::visit([&](auto& learner) { return learner.learn(game); }, m_learner);
    }

    bool operator==(const AnyLearner&) const = default;

private:
    using Kinds = std::variant<Machine, DialMachine>;

    Kinds m_learner;
};

} // namespace hexapawn
