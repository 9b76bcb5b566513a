#pragma once

#include "core/base/refusal.h"
#include "core/base/steps.h"
#include "core/game/rules.h"

#include <vector>

namespace hexapawn {

// NOLINTNEXTLINE(performance-enum-size): it counts positions, though only the first has a name.
enum class PositionId : std::uint16_t { Start };

constexpr int indexOf(PositionId position) {
    return static_cast<int>(position);
}

/// A game is past one of the engine's limits. The message says which, and what to take away.
class TooLarge : public Refusal {
public:
    TooLarge(const QString& message, bool hasTooManyPositions)
        : Refusal(message), fillsARoom(hasTooManyPositions) {}

    bool fillsARoom;
};

/// Every position of a game, numbered once. It knows no machine and favours neither side.
/// A position's successors have higher numbers than the position.
class GameGraph {
public:
    static constexpr int maxPositions = 65'535;

    /// Throws `TooLarge`, or a `Refusal` for rules that break what `Rules` asks.
    static Steps<GameGraph> of(const Rules* rules);

    [[nodiscard]] int size() const { return static_cast<int>(m_positions.size()); }
    [[nodiscard]] PositionCode code(PositionId id) const { return at(id).code; }
    [[nodiscard]] Side toMove(PositionId id) const { return at(id).toMove; }
    [[nodiscard]] const Moves& moves(PositionId id) const { return at(id).moves; }
    [[nodiscard]] bool isEnd(PositionId id) const { return at(id).moves.empty(); }
    /// `move` must be legal.
    [[nodiscard]] PositionId after(PositionId id, Move move) const;
    /// With perfect play on both sides; at an end, in fact.
    [[nodiscard]] Result result(PositionId id) const { return at(id).result; }
    [[nodiscard]] bool hasDraws() const { return m_hasDraws; }

    /// In turns.
    [[nodiscard]] int longestGame() const { return at(PositionId::Start).longestRest; }

    /// The identity comes first.
    [[nodiscard]] const std::vector<Symmetry>& symmetries() const { return m_symmetries; }
    [[nodiscard]] PositionId image(PositionId id, Symmetry symmetry) const {
        return m_images[(indexOf(id) * m_symmetries.size()) + static_cast<int>(symmetry)];
    }
    /// The move in the image of the position that does what `move` does in the position.
    [[nodiscard]] Move image(PositionId id, Move move, Symmetry symmetry) const;

private:
    struct Entry {
        PositionCode code{};
        Moves moves{};
        std::array<PositionId, maxMoves> next{};
        Side toMove = Side::First;
        Result result = Result::Draw;
        int longestRest = 0;
    };
    class Search;

    GameGraph() = default;

    [[nodiscard]] const Entry& at(PositionId id) const { return m_positions[indexOf(id)]; }

    std::vector<Entry> m_positions;
    std::vector<Symmetry> m_symmetries;
    std::vector<PositionId> m_images;
    bool m_hasDraws = false;
};

} // namespace hexapawn
