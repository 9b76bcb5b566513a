#pragma once

#include "core/game/game_graph.h"

#include <optional>

namespace hexapawn {

/// Moves from one position on.
using Line = ShortList<Move, maxTurns>;

/// A game, finished or not, as a path through a graph. It allocates nothing, so that 100,000 of
/// them cost little; every function that takes a graph needs the one that it was played on.
class Game {
public:
    /// `move` must be legal.
    void play(const GameGraph& graph, Move move);
    /// The side to move gives up.
    void resign();
    void setTeaches(bool teaches) { m_teaches = teaches; }

    void setByPerson(bool byPerson) { m_byPerson = byPerson; }
    void setHelped(bool helped) { m_helped = helped; }

    [[nodiscard]] PositionId position() const { return m_position; }
    [[nodiscard]] const Line& moves() const { return m_moves; }
    [[nodiscard]] int turns() const { return m_moves.size(); }
    [[nodiscard]] Side toMove() const { return turns() % 2 == 0 ? Side::First : Side::Second; }
    [[nodiscard]] bool isOver() const { return m_result.has_value(); }
    /// The game must be over.
    [[nodiscard]] Value valueFor(Side side) const {
        return hexapawn::valueFor(side, m_result.value());
    }
    [[nodiscard]] bool resigned() const { return m_resigned; }
    /// False if learning was paused.
    [[nodiscard]] bool teaches() const { return m_teaches; }

    /// True only if a person is known to have played it.
    [[nodiscard]] bool isByPerson() const { return m_byPerson; }
    /// The player was shown a way to win, and could have the machine draw again.
    [[nodiscard]] bool isHelped() const { return m_helped; }

    /// Whether this game begins with all the moves of `start`.
    [[nodiscard]] bool continues(const Game& start) const;

    /// The game as it stood after `turns` moves.
    [[nodiscard]] Game upTo(const GameGraph& graph, int turns) const;

    bool operator==(const Game&) const = default;

private:
    Line m_moves;
    PositionId m_position = PositionId::Start;
    std::optional<Result> m_result;
    bool m_resigned = false;
    bool m_teaches = true;
    bool m_byPerson = false;
    bool m_helped = false;
};

} // namespace hexapawn
