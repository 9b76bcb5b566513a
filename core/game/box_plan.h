#pragma once

#include "core/game/game_graph.h"
#include "core/game/notation.h"

namespace hexapawn {

enum class BoxSet : std::uint8_t {
    Classic, ///< A historic set, where a game has one.
    Folded,  ///< A position shares its box with its images.
    All
};

/// Says which matchboxes cover a graph. This one gives each box an arrow for every move; a game
/// overrides what its own tradition does otherwise.
class BoxPlan {
public:
    BoxPlan(const GameGraph& graph, const Notation& notation, BoxSet boxes)
        : m_graph(graph), m_notation(notation), m_folds(boxes == BoxSet::Folded) {}
    virtual ~BoxPlan() = default;

    /// A plan may read a whole game through a symmetry, which the opening decides.
    [[nodiscard]] virtual Symmetry readingOf(Move /*opening*/) const { return Symmetry::Identity; }
    /// Takes the position to the label of its box. Of folded images, the label is the one whose
    /// text sorts first.
    [[nodiscard]] Symmetry labelling(PositionId position, Symmetry reading) const;
    /// None if the position's move is forced and needs no box.
    [[nodiscard]] virtual Moves arrowsOf(PositionId label) const { return m_graph.moves(label); }
    /// Boxes are numbered by this, and then by their text.
    [[nodiscard]] virtual int rankOf(PositionId /*label*/, int earliestTurn) const {
        return earliestTurn;
    }

    /// The number on the label of the box that comes in that place, from 0.
    [[nodiscard]] virtual int numberOf(PositionId /*label*/, int place) const { return place + 1; }

protected:
    [[nodiscard]] const GameGraph& graph() const { return m_graph; }
    [[nodiscard]] QString textOf(PositionId position) const {
        return m_notation.positionText(m_graph.code(position));
    }

private:
    const GameGraph& m_graph;
    const Notation& m_notation;
    bool m_folds;
};

} // namespace hexapawn
