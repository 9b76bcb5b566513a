#pragma once

#include "ui/model/playback/scene.h"

namespace hexapawn {

/// The games that a new machine could play from some point on, laid out as a tree. Branches that
/// are images of each other are laid out as mirror images. Beads do not matter to it, so every
/// place stays where it is while the machine learns.
class GameTree {
public:
    struct Place {
        NodeId node{};
        int parent = -1;
        /// Of the parent's node.
        int branch = 0;
        int depth = 0;
        /// From left to right.
        std::vector<int> children{};
        /// From the left edge, in about the widths of a flag.
        double x = 0;
    };

    /// Places down to this depth show their position as a small board.
    static constexpr int boardDepth = 1;

    /// It is as deep as its widest level can still be read.
    GameTree(const BoxMap& map, const Game& root);
    /// The whole tree if that can be drawn, or else what lies just ahead in the scene.
    static Game rootFor(const Scene& scene);

    [[nodiscard]] const BoxMap& boxMap() const { return *m_map; }
    [[nodiscard]] const Game& root() const { return m_root; }
    /// A place comes before its children.
    [[nodiscard]] const std::vector<Place>& places() const { return m_places; }
    [[nodiscard]] const Node& nodeAt(int place) const { return m_map->node(m_places[place].node); }
    /// The game goes on from there, but the tree does not.
    [[nodiscard]] bool isFolded(int place) const {
        return m_places[place].children.empty() && nodeAt(place).branches > 0;
    }
    [[nodiscard]] double width() const { return m_width; }
    [[nodiscard]] int depth() const { return m_depth; }

    [[nodiscard]] Game gameTo(int place) const;
    /// The places that a game passes, from the root on and as far as the tree goes.
    [[nodiscard]] std::vector<int> pathOf(const Game& game) const;
    /// By place: whether the beads still allow the way to it.
    [[nodiscard]] std::vector<bool> allowedBy(const Learner& machine) const;

private:
    /// How far a subtree reaches to the left and right of its top, level by level.
    using Outline = std::vector<std::pair<double, double>>;

    void grow(int place, Symmetry view, bool isFlipped);
    [[nodiscard]] double widthOf(int place) const;
    Outline pack(int place);

    const BoxMap* m_map;
    Game m_root;
    int m_depth;
    std::vector<Place> m_places;
    double m_width = 0;
};

} // namespace hexapawn
