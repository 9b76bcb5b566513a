#include "ui/table/map/game_tree.h"

#include <numeric>

namespace hexapawn {
namespace {

struct Reach {
    int depth = 0;
    bool isWhole = false;
};

Reach reachFrom(const BoxMap& map, NodeId root) {
    constexpr std::size_t widestLevel = 80;
    constexpr int deepestLevel = 8;
    std::vector<NodeId> level{root};
    for (int depth = 0;; ++depth) {
        std::vector<NodeId> next;
        for (const NodeId node : level) {
            std::ranges::copy(map.node(node).successors(), std::back_inserter(next));
        }
        if (next.empty() || next.size() > widestLevel || depth == deepestLevel) {
            return {depth, next.empty()};
        }
        level = std::move(next);
    }
}

} // namespace

Game GameTree::rootFor(const Scene& scene) {
    const BoxMap& map = scene.boxMap();
    if (reachFrom(map, NodeId::Start).isWhole) {
        return {};
    }
    // It moves on only when the player is to move, and goes back to show a branch that is cut.
    const bool blamesOne = scene.lesson.size() == 1;
    int turn = scene.game.turns() - (scene.phase == Phase::Ready ? 0 : 1);
    for (; turn > 0; --turn) {
        const Game earlier = scene.game.upTo(map.graph(), turn);
        if (blamesOne ? map.node(map.nodeOf(earlier)).box == scene.lesson[0].bead.box
                      : earlier.toMove() == scene.playerSide()) {
            return earlier;
        }
    }
    return {};
}

GameTree::GameTree(const BoxMap& map, const Game& root)
    : m_map(&map), m_root(root), m_depth(reachFrom(map, map.nodeOf(root)).depth),
      m_places{{map.nodeOf(root)}} {
    // The player's side is at the bottom, so for the second side left and right are swapped.
    grow(0, Symmetry::Identity, map.machineSide() == Side::First);
    const Outline outline = pack(0);
    const double left = std::ranges::min(outline, {}, &Outline::value_type::first).first;
    m_width = std::ranges::max(outline, {}, &Outline::value_type::second).second - left;
    for (Place& place : m_places) {
        place.x += place.parent < 0 ? -left : m_places[place.parent].x;
    }
}

void GameTree::grow(int place, Symmetry view, bool isFlipped) {
    if (m_places[place].depth == m_depth) {
        return;
    }
    const GameGraph& graph = m_map->graph();
    const Node& node = nodeAt(place);
    const auto seen = [&](int branch, Symmetry symmetry) {
        return graph.image(m_map->position(node.next[branch]), symmetry);
    };
    // In the order that the moves have in the branch of which this one is an image.
    const PositionId position = m_map->position(m_places[place].node);
    std::vector<int> order(node.branches);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int branch) {
        return std::ranges::find(graph.moves(graph.image(position, view)),
                                 graph.image(position, node.moves[branch], view));
    });
    std::vector<PositionId> earlier;
    for (const int branch : order) {
        const auto image = std::ranges::find_if(graph.symmetries(), [&](Symmetry symmetry) {
            return std::ranges::find(earlier, seen(branch, symmetry)) != earlier.end();
        });
        const bool isImage = image != graph.symmetries().end();
        earlier.push_back(seen(branch, view));
        const auto child = static_cast<int>(m_places.size());
        m_places.push_back({node.next[branch], place, branch, m_places[place].depth + 1});
        m_places[place].children.push_back(child);
        grow(child, isImage ? *image : view, isFlipped != isImage);
    }
    if (isFlipped) {
        std::ranges::reverse(m_places[place].children);
    }
}

double GameTree::widthOf(int place) const {
    const Node& node = nodeAt(place);
    if (m_places[place].depth <= boardDepth) {
        return 5;
    }
    if (isFolded(place)) {
        return 1.15;
    }
    if (node.opensBox()) {
        return boxMap().numberOf(node.box) < 100 ? 1.75 : 3;
    }
    return node.branches == 0 && node.value == Value::Loss ? 1.15 : 0.8;
}

GameTree::Outline GameTree::pack(int place) {
    const std::vector<int>& children = m_places[place].children;
    std::vector<Outline> outlines;
    outlines.reserve(children.size());
    for (const int child : children) {
        outlines.push_back(pack(child));
    }
    const auto leastDistance = [&](std::size_t left, std::size_t right) {
        double distance = 0;
        for (std::size_t level = 0; level < std::min(outlines[left].size(), outlines[right].size());
             ++level) {
            distance =
                std::max(distance, outlines[left][level].second - outlines[right][level].first);
        }
        return distance;
    };
    // Halfway between packing from the left and from the right, so that mirror images stay so.
    const std::size_t count = children.size();
    std::vector<double> fromLeft(count);
    std::vector<double> fromRight(count);
    for (std::size_t step = 1; step < count; ++step) {
        for (std::size_t done = 0; done < step; ++done) {
            fromLeft[step] = std::max(fromLeft[step], fromLeft[done] + leastDistance(done, step));
            const std::size_t last = count - 1;
            fromRight[last - step] =
                std::min(fromRight[last - step],
                         fromRight[last - done] - leastDistance(last - step, last - done));
        }
    }
    Outline outline{{-widthOf(place) / 2, widthOf(place) / 2}};
    for (std::size_t index = 0; index < count; ++index) {
        const double x = (fromLeft[index] + fromRight[index]) / 2;
        m_places[children[index]].x = x;
        for (std::size_t level = 0; level < outlines[index].size(); ++level) {
            const auto [left, right] = outlines[index][level];
            if (level + 1 == outline.size()) {
                outline.emplace_back(x + left, 0);
            }
            outline[level + 1].second = x + right;
        }
    }
    return outline;
}

Game GameTree::gameTo(int place) const {
    const Place& here = m_places[place];
    if (here.parent < 0) {
        return m_root;
    }
    Game game = gameTo(here.parent);
    game.play(m_map->graph(), nodeAt(here.parent).moves[here.branch]);
    return game;
}

std::vector<int> GameTree::pathOf(const Game& game) const {
    if (game.turns() < m_root.turns() || game.upTo(m_map->graph(), m_root.turns()) != m_root) {
        return {};
    }
    std::vector<int> path{0};
    for (int turn = m_root.turns(); turn < game.turns() && !isFolded(path.back()); ++turn) {
        path.push_back(*std::ranges::find(m_places[path.back()].children,
                                          nodeAt(path.back()).branchOf(game.moves()[turn]).value(),
                                          [&](int child) { return m_places[child].branch; }));
    }
    return path;
}

std::vector<bool> GameTree::allowedBy(const Learner& machine) const {
    std::vector<bool> allowed;
    allowed.reserve(m_places.size());
    for (const Place& place : m_places) {
        allowed.push_back(place.parent < 0 || (allowed[place.parent] &&
                                               machine.allows(nodeAt(place.parent), place.branch)));
    }
    return allowed;
}

} // namespace hexapawn
