#pragma once

#include "core/game/box_plan.h"
#include "core/game/family.h"
#include "core/game/notation.h"

#include <memory>
#include <mutex>
#include <optional>

namespace hexapawn {

/// One game with its options, such as Hexapawn on 3×3. Each exists once and for good, so its
/// address identifies it.
class Variant {
public:
    Variant() = default;
    virtual ~Variant() = default;
    Q_DISABLE_COPY_MOVE(Variant)

    /// Built on first use. Safe to call from any thread. An invented game may throw `TooLarge`.
    [[nodiscard]] const GameGraph& graph() const;
    [[nodiscard]] virtual const Family& family() const = 0;
    /// Of the family's inventions, only those that make a difference.
    [[nodiscard]] virtual Choices choices() const = 0;
    [[nodiscard]] virtual const Rules& rules() const = 0;
    [[nodiscard]] virtual const Notation& notation() const = 0;
    [[nodiscard]] QString textOf(PositionId position) const {
        return notation().positionText(graph().code(position));
    }

    [[nodiscard]] bool isInvented() const;
    /// Empty unless it is invented, and was given one.
    [[nodiscard]] QString givenName() const { return choices().value(GameOption::name().key); }
    /// The same for all games that differ only in their names.
    [[nodiscard]] const Variant* unnamed() const;

    /// Without any, all sets of boxes are the same.
    [[nodiscard]] bool hasSymmetries() const { return rules().symmetryCount() > 1; }
    [[nodiscard]] virtual bool hasClassicBoxes(Side /*side*/) const { return false; }
    [[nodiscard]] virtual std::unique_ptr<BoxPlan> planOf(BoxSet boxes) const;

private:
    mutable std::once_flag m_built;
    mutable std::exception_ptr m_failure;
    mutable std::optional<GameGraph> m_graph;
};

} // namespace hexapawn
