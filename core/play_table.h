#pragma once

#include "core/position.h"
#include "core/setup.h"

#include <vector>

namespace hexapawn {

// NOLINTNEXTLINE(performance-enum-size): it counts nodes, though only the first has a name.
enum class NodeId : std::uint16_t { Start };
enum class BoxId : std::uint16_t { None = 0xFFFF };

/// The colour and shape that a bead shares with its arrow. A box's arrows take them in order.
enum class Marker : std::uint8_t {
    BlueCircle,
    RedSquare,
    GreenStar,
    YellowCross,
    PurpleDiamond,
    TurquoiseRing,
    PinkFlower,
    BrownBar
};

constexpr int indexOf(NodeId node) {
    return static_cast<int>(node);
}
constexpr int indexOf(BoxId box) {
    return static_cast<int>(box);
}
constexpr int indexOf(Marker marker) {
    return static_cast<int>(marker);
}
/// The number on the label.
constexpr int numberOf(BoxId box) {
    return indexOf(box) + 1;
}

/// One arrow of one box, and so one kind of bead.
struct Bead {
    BoxId box{};
    Marker marker{};

    bool operator==(const Bead&) const = default;
};

/// What is printed on a matchbox.
struct Box {
    Position position;
    int turn = 0; ///< The earliest turn on which it can be opened.
    Moves arrows;
    BoxId twin = BoxId::None; ///< The box that shows the mirror image, if there is one.
    NodeId node{};            ///< A place in play where it is opened.
};

/// A point in play. Where the machine moves, choice n is its box's arrow n.
/// Its size is a power of two, since every step of training looks one up.
struct alignas(32) Node {
    std::array<NodeId, maxMoves> next{};
    BoxId box = BoxId::None;  ///< Set exactly where the machine has a move to make.
    std::uint8_t choices = 0; ///< None once the game is over.
    bool mirrored = false;    ///< The board is the mirror image of the box's label.
    bool machineWins = false; ///< With perfect play on both sides; at the end, in fact.
};

/// Every position that a machine can meet, numbered once, with its successors and its box.
/// Play, training, odds and experiments all walk this table, and only it knows about mirrors.
/// A node's successors have higher numbers than the node.
class PlayTable {
public:
    /// Built on first use and kept for good. Safe to call from any thread.
    static const PlayTable& of(const Setup& setup);
    explicit PlayTable(const Setup& setup);

    [[nodiscard]] BoardSize board() const { return m_positions.front().size(); }
    [[nodiscard]] Side machineSide() const { return m_machineSide; }

    [[nodiscard]] int nodeCount() const { return static_cast<int>(m_nodes.size()); }
    [[nodiscard]] const Node& node(NodeId id) const { return m_nodes[indexOf(id)]; }
    [[nodiscard]] const Position& position(NodeId id) const { return m_positions[indexOf(id)]; }
    /// The node's choices as moves on the board.
    [[nodiscard]] Moves moves(NodeId id) const;
    [[nodiscard]] std::optional<int> choiceOf(NodeId id, Move move) const;

    [[nodiscard]] int boxCount() const { return static_cast<int>(m_boxes.size()); }
    [[nodiscard]] const std::vector<BoxId>& boxIds() const { return m_boxIds; }
    [[nodiscard]] const Box& box(BoxId id) const { return m_boxes[indexOf(id)]; }
    [[nodiscard]] ShortList<Bead, maxMoves> beadsOf(BoxId id) const;
    [[nodiscard]] Move arrow(Bead bead) const { return box(bead.box).arrows[indexOf(bead.marker)]; }
    /// Whether perfect play after this bead's move wins for the machine.
    [[nodiscard]] bool winsByForce(Bead bead) const;

private:
    void numberBoxes(BoxSet boxes);
    void sortNodes();
    void solve();

    Side m_machineSide;
    std::vector<Node> m_nodes;
    std::vector<Position> m_positions;
    std::vector<Box> m_boxes;
    std::vector<BoxId> m_boxIds;
};

} // namespace hexapawn
