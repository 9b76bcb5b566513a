#include "core/machine/box_map.h"

#include "core/base/cached.h"

#include <numeric>
#include <unordered_map>

namespace hexapawn {
namespace {

/// A position, with what the way to it decides.
struct Visit {
    PositionId position{};
    Symmetry reading{};
    int turn = 1;
};

/// The moves on the board for a label's arrows.
Moves movesFor(const Moves& arrows, const GameGraph& graph, PositionId board, Symmetry labelling) {
    Moves moves;
    for (const Move arrow : arrows) {
        moves.append(*std::ranges::find(graph.moves(board), arrow, [&](Move move) {
            return graph.image(board, move, labelling);
        }));
    }
    return moves;
}

/// The indexes of `keys`, in the order of their values.
template <typename Key>
std::vector<int> orderOf(const std::vector<Key>& keys) {
    std::vector<int> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](int left, int right) { return keys[left] < keys[right]; });
    return order;
}

/// Puts `items` into `order` and returns each item's new id by its old index.
template <typename Id, typename Item>
std::vector<Id> reorder(std::vector<Item>& items, const std::vector<int>& order) {
    std::vector<Item> sorted;
    sorted.reserve(items.size());
    std::vector<Id> newIds(items.size());
    for (const int index : order) {
        newIds[index] = static_cast<Id>(sorted.size());
        sorted.push_back(items[index]);
    }
    items = std::move(sorted);
    return newIds;
}

} // namespace

std::optional<int> Node::branchOf(Move move) const {
    const auto branch = std::find(moves.begin(), moves.begin() + branches, move) - moves.begin();
    return branch < branches ? std::optional(static_cast<int>(branch)) : std::nullopt;
}

const BoxMap& BoxMap::of(const Setup& setup) {
    return cached<BoxMap>(setup.variant, setup.side, setup.boxes);
}

BoxMap::BoxMap(const Variant* variant, Side machineSide, BoxSet boxes)
    : m_variant(variant), m_graph(&variant->graph()), m_machineSide(machineSide) {
    const auto plan = variant->planOf(boxes);
    addNodes(*plan);
    numberBoxes(*plan);
    findTwins();
    sortNodes();
    lookAhead();
    linkBack();
}

void BoxMap::addNodes(const BoxPlan& plan) {
    // Breadth first, so that each box is met on its earliest turn.
    std::vector<Visit> visits(1);
    std::unordered_map<int, NodeId> nodeIds;
    std::vector<BoxId> boxByLabel(graph().size(), BoxId::None);
    for (std::size_t index = 0; index < visits.size(); ++index) {
        const auto [position, reading, turn] = visits[index];
        m_positions.push_back(position);
        Node& node = m_nodes.emplace_back();
        node.value = valueFor(m_machineSide, graph().result(position));
        Moves moves = graph().moves(position);
        if (graph().toMove(position) == m_machineSide && !moves.empty()) {
            const Symmetry labelling = plan.labelling(position, reading);
            const PositionId label = graph().image(position, labelling);
            if (const Moves arrows = plan.arrowsOf(label); !arrows.empty()) {
                if (boxByLabel[indexOf(label)] == BoxId::None) {
                    boxByLabel[indexOf(label)] = static_cast<BoxId>(m_boxes.size());
                    m_boxes.push_back(
                        {label, turn, 0, arrows, BoxId::None, static_cast<NodeId>(index)});
                }
                node.box = boxByLabel[indexOf(label)];
                node.labelling = labelling;
                if (labelling == Symmetry::Identity) {
                    m_boxes[indexOf(node.box)].node = static_cast<NodeId>(index);
                }
                moves = movesFor(arrows, graph(), position, labelling);
            }
        }
        for (const Move move : moves) {
            const Visit next{graph().after(position, move),
                             turn == 1 ? plan.readingOf(move) : reading, turn + 1};
            const auto [entry, isNew] = nodeIds.try_emplace(
                (static_cast<int>(next.reading) * graph().size()) + indexOf(next.position),
                static_cast<NodeId>(visits.size()));
            if (isNew) {
                visits.push_back(next);
            }
            node.moves[node.branches] = move;
            node.next[node.branches++] = entry->second;
        }
    }
}

void BoxMap::numberBoxes(const BoxPlan& plan) {
    std::vector<std::pair<int, QString>> keys;
    for (const Box& box : m_boxes) {
        keys.emplace_back(plan.rankOf(box.label, box.turn), m_variant->textOf(box.label));
        m_boxIds.push_back(static_cast<BoxId>(m_boxIds.size()));
    }
    const auto newIds = reorder<BoxId>(m_boxes, orderOf(keys));
    for (const BoxId id : m_boxIds) {
        m_boxes[indexOf(id)].number = plan.numberOf(box(id).label, indexOf(id));
    }
    for (Node& node : m_nodes) {
        if (node.box != BoxId::None) {
            node.box = newIds[indexOf(node.box)];
        }
    }
}

void BoxMap::findTwins() {
    std::unordered_map<PositionId, BoxId> byLabel;
    for (const BoxId id : m_boxIds) {
        for (const Symmetry symmetry : graph().symmetries()) {
            if (const auto twin = byLabel.find(graph().image(box(id).label, symmetry));
                twin != byLabel.end()) {
                m_boxes[indexOf(id)].twin = twin->second;
                m_boxes[indexOf(twin->second)].twin = id;
            }
        }
        byLabel.emplace(box(id).label, id);
    }
}

void BoxMap::sortNodes() {
    const auto order = orderOf(m_positions);
    reorder<NodeId>(m_positions, order);
    const auto newIds = reorder<NodeId>(m_nodes, order);
    for (Node& node : m_nodes) {
        for (NodeId& next : node.next) {
            next = newIds[indexOf(next)];
        }
    }
    for (Box& box : m_boxes) {
        box.node = newIds[indexOf(box.node)];
    }
}

void BoxMap::lookAhead() {
    for (Node& here : m_nodes) {
        for (int branch = 0; branch < here.branches; ++branch) {
            here.nextBox[branch] = node(here.next[branch]).box;
            here.nextBranches[branch] = node(here.next[branch]).branches;
        }
    }
}

void BoxMap::linkBack() {
    m_parents.resize(m_nodes.size());
    m_openers.resize(m_boxes.size());
    for (int index = 0; index < nodeCount(); ++index) {
        const auto id = static_cast<NodeId>(index);
        for (const NodeId next : node(id).successors()) {
            m_parents[indexOf(next)].push_back(id);
        }
        if (node(id).opensBox()) {
            m_openers[indexOf(node(id).box)].push_back(id);
        }
    }
}

NodeId BoxMap::after(NodeId id, Move move) const {
    return node(id).next[node(id).branchOf(move).value()];
}

NodeId BoxMap::nodeOf(const Game& game) const {
    NodeId id = NodeId::Start;
    for (const Move move : game.moves()) {
        id = after(id, move);
    }
    return id;
}

PickedBeads BoxMap::beadsPickedIn(const Game& game) const {
    PickedBeads picked;
    const Node* here = &node(NodeId::Start);
    for (const Move move : game.moves()) {
        const int branch = here->branchOf(move).value();
        if (here->opensBox()) {
            picked.append(here->beadOf(branch));
        }
        here = &node(here->next[branch]);
    }
    return picked;
}

ShortList<Bead, maxMoves> BoxMap::beadsOf(BoxId id) const {
    ShortList<Bead, maxMoves> beads;
    for (int arrow = 0; arrow < box(id).arrows.size(); ++arrow) {
        beads.append({id, static_cast<Marker>(arrow)});
    }
    return beads;
}

Value BoxMap::valueOf(Bead bead) const {
    return node(node(box(bead.box).node).next[indexOf(bead.marker)]).value;
}

} // namespace hexapawn
