#pragma once

#include "core/game/game.h"
#include "core/machine/setup.h"

#include <span>

namespace hexapawn {

// NOLINTNEXTLINE(performance-enum-size): it counts nodes, though only the first has a name.
enum class NodeId : std::uint16_t { Start };

constexpr int indexOf(NodeId node) {
    return static_cast<int>(node);
}

/// What is printed on a matchbox.
struct Box {
    PositionId label{};
    int turn = 0;   ///< The earliest turn on which it can be opened.
    int number = 0; ///< On the label.
    Moves arrows;
    BoxId twin = BoxId::None; ///< Another box whose label is an image of this one's.
    NodeId node{};            ///< A place in play where it is opened, if possible as printed.
};

/// A position as one machine meets it. Where it opens a box, branch n is that box's arrow n;
/// elsewhere the branches are the position's moves.
/// Its size is a power of two, since every step of training looks one up.
struct alignas(64) Node {
    std::array<NodeId, maxMoves> next{};
    BoxId box = BoxId::None;
    std::array<Move, maxMoves> moves{}; ///< As they are made on the board.
    std::uint8_t branches = 0;          ///< None once the game is over.
    Symmetry labelling{};               ///< Takes the board to the box's label.
    Value value{}; ///< For the machine, with perfect play on both sides; at the end, in fact.
    /// Copies from the nodes in `next`, so that a step of training need not wait for its node.
    std::array<BoxId, maxMoves> nextBox{};
    std::array<std::uint8_t, maxMoves> nextBranches{};

    [[nodiscard]] bool opensBox() const { return box != BoxId::None; }
    [[nodiscard]] Bead beadOf(int branch) const { return {box, static_cast<Marker>(branch)}; }
    [[nodiscard]] std::span<const NodeId> successors() const { return {next.data(), branches}; }
    [[nodiscard]] std::optional<int> branchOf(Move move) const;
};
static_assert(sizeof(Node) == 64);

/// A machine's boxes, laid onto a game's graph: position to box, and arrow to move. A position has
/// one node for each way in which the plan may be reading the game when it comes up.
/// A node's successors have higher numbers than the node.
class BoxMap {
public:
    /// Built on first use and kept for good. Safe to call from any thread.
    static const BoxMap& of(const Setup& setup);
    BoxMap(const Variant* variant, Side machineSide, BoxSet boxes);

    [[nodiscard]] const Variant& variant() const { return *m_variant; }
    [[nodiscard]] const GameGraph& graph() const { return *m_graph; }
    [[nodiscard]] Side machineSide() const { return m_machineSide; }

    [[nodiscard]] int nodeCount() const { return static_cast<int>(m_nodes.size()); }
    [[nodiscard]] const Node& node(NodeId id) const { return m_nodes[indexOf(id)]; }
    [[nodiscard]] NodeId idOf(const Node& node) const {
        return static_cast<NodeId>(&node - m_nodes.data());
    }
    [[nodiscard]] PositionId position(NodeId id) const { return m_positions[indexOf(id)]; }
    [[nodiscard]] const std::vector<NodeId>& parentsOf(NodeId id) const {
        return m_parents[indexOf(id)];
    }
    [[nodiscard]] const std::vector<NodeId>& nodesOpening(BoxId id) const {
        return m_openers[indexOf(id)];
    }
    /// `move` must be one of the node's.
    [[nodiscard]] NodeId after(NodeId id, Move move) const;
    /// Where a game that these boxes can play has got to.
    [[nodiscard]] NodeId nodeOf(const Game& game) const;
    [[nodiscard]] PickedBeads beadsPickedIn(const Game& game) const;

    [[nodiscard]] int boxCount() const { return static_cast<int>(m_boxes.size()); }
    /// Whether they are few enough to lie side by side, each large enough to read.
    [[nodiscard]] bool fitsOnATable() const { return boxCount() <= 60; }
    /// Whether they can all be in view at once, be searched by eye, and be built.
    [[nodiscard]] bool fitsOnAWall() const { return boxCount() <= 320; }
    [[nodiscard]] int numberOf(BoxId id) const { return box(id).number; }
    [[nodiscard]] const std::vector<BoxId>& boxIds() const { return m_boxIds; }
    [[nodiscard]] const Box& box(BoxId id) const { return m_boxes[indexOf(id)]; }
    [[nodiscard]] ShortList<Bead, maxMoves> beadsOf(BoxId id) const;
    [[nodiscard]] Move arrow(Bead bead) const { return box(bead.box).arrows[indexOf(bead.marker)]; }
    /// The label and the arrow in the variant's notation.
    [[nodiscard]] QString textOf(BoxId id) const { return m_variant->textOf(box(id).label); }
    [[nodiscard]] QString textOf(Bead bead) const {
        return m_variant->notation().moveText(arrow(bead));
    }
    /// For the machine, with perfect play after this bead's move.
    [[nodiscard]] Value valueOf(Bead bead) const;

private:
    void addNodes(const BoxPlan& plan);
    void numberBoxes(const BoxPlan& plan);
    void findTwins();
    void sortNodes();
    void lookAhead();
    void linkBack();

    const Variant* m_variant;
    const GameGraph* m_graph;
    Side m_machineSide;
    std::vector<Node> m_nodes;
    std::vector<PositionId> m_positions;
    std::vector<Box> m_boxes;
    std::vector<BoxId> m_boxIds;
    std::vector<std::vector<NodeId>> m_parents;
    std::vector<std::vector<NodeId>> m_openers;
};

} // namespace hexapawn
