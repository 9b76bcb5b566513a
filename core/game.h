#pragma once

#include "core/play_table.h"

namespace hexapawn {

/// The beads that the machine drew in one game, in order.
using Draws = ShortList<Bead, maxDraws>;

/// A game, finished or not, as a path through a play table. It is 16 bytes, so that 100,000 of
/// them cost little; every function that takes a table needs the one that it was played on.
class Game {
public:
    /// Takes one of the current node's choices.
    void play(const PlayTable& table, int choice) {
        m_choices |= static_cast<std::uint64_t>(choice) << (bitsPerChoice * m_turns);
        ++m_turns;
        m_node = table.node(m_node).next[choice];
        m_over = table.node(m_node).choices == 0;
        m_machineWins = table.node(m_node).machineWins;
    }
    /// The machine gives up.
    void resign() {
        m_over = true;
        m_resigned = true;
        m_machineWins = false;
    }
    void setTeaches(bool teaches) { m_teaches = teaches; }

    [[nodiscard]] NodeId node() const { return m_node; }
    [[nodiscard]] int turns() const { return m_turns; }
    [[nodiscard]] bool isOver() const { return m_over; }
    [[nodiscard]] bool machineWon() const { return m_over && m_machineWins; }
    [[nodiscard]] bool resigned() const { return m_resigned; }
    /// False if learning was paused.
    [[nodiscard]] bool teaches() const { return m_teaches; }
    /// `turn` counts from zero.
    [[nodiscard]] int choiceAt(int turn) const {
        return static_cast<int>((m_choices >> (bitsPerChoice * turn)) % maxMoves);
    }

    /// The game as it stood after `turns` moves.
    [[nodiscard]] Game upTo(const PlayTable& table, int turns) const;
    [[nodiscard]] ShortList<Move, maxTurns> moves(const PlayTable& table) const;
    [[nodiscard]] Draws draws(const PlayTable& table) const;
    [[nodiscard]] std::optional<Ending> ending(const PlayTable& table) const;

    bool operator==(const Game&) const = default;

private:
    static constexpr int bitsPerChoice = 3;
    static_assert(maxMoves == 1 << bitsPerChoice && maxTurns * bitsPerChoice <= 64);

    std::uint64_t m_choices = 0;
    NodeId m_node = NodeId::Start;
    std::uint8_t m_turns = 0;
    bool m_over = false;
    bool m_machineWins = false;
    bool m_resigned = false;
    bool m_teaches = true;
};

} // namespace hexapawn
