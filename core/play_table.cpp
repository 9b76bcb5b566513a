#include "core/play_table.h"

#include <map>
#include <mutex>
#include <numeric>
#include <unordered_map>

namespace hexapawn {
namespace {

// Which boxes exist follows from the rule. Only their traditional numbering needs a list.
constexpr std::array<std::string_view, 24> classicOrder{
    "BBB/W../.WW", "BBB/.W./W.W", "B.B/BW./..W", ".BB/WB./..W", "B.B/WW./.W.", "BB./W.W/..W",
    ".BB/.BW/W..", ".BB/BWW/W..", "B.B/B.W/.W.", "BB./WWB/..W", ".BB/.W./..W", ".BB/.W./W..",
    "B.B/W../..W", "..B/BBW/...", "B../WWW/...", ".B./BWW/...", ".B./WWB/...", "B../BBW/...",
    "..B/WBB/...", "..B/BW./...", ".B./WB./...", ".B./.BW/...", "B../BW./...", "..B/.WB/..."};

/// A position, with what the way to it decides.
struct Visit {
    Position position;
    int turn = 1;
    bool mirroredGame = false;
};

bool isReadInMirror(const Visit& visit, BoxSet boxes) {
    return boxes == BoxSet::Folded ? visit.position.mirrored().text() < visit.position.text()
                                   : visit.mirroredGame;
}

Moves arrowsOf(const Position& label, int turn, BoxSet boxes) {
    // Gardner answers the centre opening with the a-pawn only.
    const bool aPawnOnly = boxes == BoxSet::Classic && turn == 2 && label == label.mirrored();
    Moves arrows;
    for (const Move move : label.legalMoves()) {
        if (!aPawnOnly || move.from.file == 0) {
            arrows.append(move);
        }
    }
    return arrows;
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

const PlayTable& PlayTable::of(const Setup& setup) {
    static std::mutex mutex;
    static std::map<std::tuple<BoardSize, Side, BoxSet>, PlayTable> tables;
    const std::scoped_lock lock(mutex);
    return tables.try_emplace({setup.board, setup.side, setup.boxes}, setup).first->second;
}

PlayTable::PlayTable(const Setup& setup) : m_machineSide(setup.side) {
    // Breadth first, so that each box is met on its earliest turn.
    std::vector<Visit> visits{{Position(setup.board)}};
    std::unordered_map<std::uint64_t, NodeId> nodeIds;
    std::unordered_map<std::uint64_t, BoxId> boxIds;
    for (std::size_t index = 0; index < visits.size(); ++index) {
        const Visit visit = visits[index];
        const auto id = static_cast<NodeId>(index);
        m_positions.push_back(visit.position);
        Node& node = m_nodes.emplace_back();
        if (visit.position.toMove() == m_machineSide && !visit.position.ending()) {
            node.mirrored = isReadInMirror(visit, setup.boxes);
            const Position label = node.mirrored ? visit.position.mirrored() : visit.position;
            const auto [entry, isNew] =
                boxIds.try_emplace(label.key(), static_cast<BoxId>(m_boxes.size()));
            if (isNew) {
                m_boxes.push_back(
                    {label, visit.turn, arrowsOf(label, visit.turn, setup.boxes), BoxId::None, id});
            }
            node.box = entry->second;
        }
        for (const Move move : moves(id)) {
            const bool opensOnTheRight =
                setup.boxes == BoxSet::Classic && visit.turn == 1 && move.from.file == 2;
            const Visit next{visit.position.after(move), visit.turn + 1,
                             visit.mirroredGame || opensOnTheRight};
            const auto [entry, isNew] =
                nodeIds.try_emplace((next.position.key() * 2) + (next.mirroredGame ? 1 : 0),
                                    static_cast<NodeId>(visits.size()));
            if (isNew) {
                visits.push_back(next);
            }
            node.next[node.choices++] = entry->second;
        }
    }
    numberBoxes(setup.boxes);
    sortNodes();
    solve();
}

void PlayTable::numberBoxes(BoxSet boxes) {
    std::vector<std::pair<std::ptrdiff_t, std::string>> keys;
    for (const Box& box : m_boxes) {
        const std::string text = box.position.text();
        const auto place = std::ranges::find(classicOrder, text) - classicOrder.begin();
        keys.emplace_back(boxes == BoxSet::Classic ? place : box.turn, text);
    }
    const auto newIds = reorder<BoxId>(m_boxes, orderOf(keys));
    for (Node& node : m_nodes) {
        if (node.box != BoxId::None) {
            node.box = newIds[indexOf(node.box)];
        }
    }

    std::unordered_map<std::uint64_t, BoxId> byLabel;
    for (int index = 0; index < boxCount(); ++index) {
        const auto id = m_boxIds.emplace_back(static_cast<BoxId>(index));
        const Position& label = m_boxes[index].position;
        if (const auto twin = byLabel.find(label.mirrored().key()); twin != byLabel.end()) {
            m_boxes[index].twin = twin->second;
            m_boxes[indexOf(twin->second)].twin = id;
        }
        byLabel.emplace(label.key(), id);
    }
}

void PlayTable::sortNodes() {
    std::vector<int> progress(m_positions.size());
    std::ranges::transform(m_positions, progress.begin(), &Position::progress);
    const auto order = orderOf(progress);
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

void PlayTable::solve() {
    for (int index = nodeCount() - 1; index >= 0; --index) {
        Node& here = m_nodes[index];
        const bool machineMoves = m_positions[index].toMove() == m_machineSide;
        const bool moverWins =
            std::any_of(here.next.begin(), here.next.begin() + here.choices,
                        [&](NodeId next) { return node(next).machineWins == machineMoves; });
        here.machineWins = moverWins == machineMoves;
    }
}

Moves PlayTable::moves(NodeId id) const {
    const Node& here = node(id);
    if (here.box == BoxId::None) {
        return position(id).legalMoves();
    }
    Moves onBoard;
    for (const Move move : box(here.box).arrows) {
        onBoard.append(here.mirrored ? board().mirrored(move) : move);
    }
    return onBoard;
}

std::optional<int> PlayTable::choiceOf(NodeId id, Move move) const {
    if (position(id).faultOf(move)) {
        return std::nullopt;
    }
    const Position result = position(id).after(move);
    for (int choice = 0; choice < node(id).choices; ++choice) {
        if (position(node(id).next[choice]) == result) {
            return choice;
        }
    }
    return std::nullopt;
}

ShortList<Bead, maxMoves> PlayTable::beadsOf(BoxId id) const {
    ShortList<Bead, maxMoves> beads;
    for (int arrow = 0; arrow < box(id).arrows.size(); ++arrow) {
        beads.append({id, static_cast<Marker>(arrow)});
    }
    return beads;
}

bool PlayTable::winsByForce(Bead bead) const {
    return node(node(box(bead.box).node).next[indexOf(bead.marker)]).machineWins;
}

} // namespace hexapawn
