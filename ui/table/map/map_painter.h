#pragma once

#include "ui/look/paint/game_art.h"
#include "ui/table/map/game_tree.h"

namespace hexapawn {

/// Paints a game tree as a scene has it: the player's moves are brown, the machine's have their
/// bead's colour, a flag is a way to beat it, and a dot is a game that it wins.
class MapPainter {
public:
    MapPainter(const GameTree& tree, const Scene& scene, const QRectF& rect, double em);

    /// What a place's sign covers, or a little more.
    [[nodiscard]] QRectF rectOf(int place) const;
    /// The place whose sign is nearest, unless all are far.
    [[nodiscard]] std::optional<int> placeNear(QPointF point) const;
    /// Whether the game ends there with the machine's loss, or would if it got there.
    [[nodiscard]] bool hasFlag(int place) const;
    /// All that moves while a move is made.
    [[nodiscard]] QRectF walkedArea() const;

    /// All that the lesson cuts off or gives back.
    [[nodiscard]] QRegion changingArea() const;

    /// Only what reaches into `area`. `way` is marked as the game in play is.
    void paint(QPainter& painter, const QRegion& area, const std::optional<Game>& way) const;

private:
    [[nodiscard]] QPointF pointOf(int place) const;
    [[nodiscard]] QPainterPath edgeTo(int place) const;
    [[nodiscard]] QRectF areaOf(int place) const;
    /// From 0 for a place that is cut off to 1 for one in play.
    [[nodiscard]] double lifeOf(int place) const;
    [[nodiscard]] std::vector<int> walkedPath() const;

    void paintEdge(QPainter& painter, int place, const QColor& color, double width) const;
    void paintBeadOnEdge(QPainter& painter, int place) const;
    void paintSign(QPainter& painter, int place) const;
    void paintTag(QPainter& painter, QPointF center, BoxId box) const;
    void paintCount(QPainter& painter, int place) const;
    void paintWalker(QPainter& painter) const;

    const GameTree& m_tree;
    const Scene& m_scene;
    const GameArt& m_art;
    const Theme& m_theme;
    QRectF m_plot;
    double m_rowHeight = 0;
    /// The size of a flag.
    double m_unit = 0;
    std::vector<bool> m_wasAllowed;
    std::vector<bool> m_isAllowed;
};

} // namespace hexapawn
