#pragma once

#include "ui/look/paint/matchbox_painter.h"
#include "ui/look/paint/wall_painter.h"
#include "ui/model/playback/playback.h"

namespace hexapawn {

/// Paints a matchbox as it takes part in a scene: lit, shaken, turned over, or giving a bead.
class SceneBoxPainter {
public:
    SceneBoxPainter(const Playback& playback, bool marksPerfectPlay);

    /// Equal appearances paint the same in their places, apart from a bead in the air.
    struct Appearance {
        MatchboxLook look;
        bool used = false;
        bool active = false;
        bool away = false;
        /// In any earlier game; only a wall shows that.
        bool wasUsed = false;
        bool operator==(const Appearance&) const = default;
    };
    [[nodiscard]] Appearance appearanceOf(BoxId box) const;
    [[nodiscard]] MatchboxLook lookOf(BoxId box) const;
    /// The box that moves in this scene, if any.
    [[nodiscard]] BoxId activeBox() const;

    /// How far the active box has come from its place into the robot's hand, from 0 to 1.
    [[nodiscard]] double forwardness() const { return fetching().second; }
    /// How far the hand has gone out for it, and then `forwardness`.
    [[nodiscard]] std::pair<double, double> fetching() const;

    /// In its place.
    void paintBox(QPainter& painter, BoxId box, const QRectF& rect) const;
    /// The same on a wall.
    void paintOnWall(QPainter& painter, BoxId box, bool wasUsed, const QRectF& rect) const;
    /// The active box in `rect`, on its way to or from `held`.
    void paintForward(QPainter& painter, const QRectF& rect, const QRectF& held) const;

private:
    [[nodiscard]] const UsedBox* useOf(BoxId box) const;
    [[nodiscard]] bool isAway(BoxId box) const { return box == activeBox() && forwardness() > 0; }
    void paintWithBead(QPainter& painter, const MatchboxLook& look, const QRectF& rect) const;
    void paintHighlight(QPainter& painter, BoxId box, const QRectF& rect) const;
    void paintBeadOut(QPainter& painter, const MatchboxShape& shape,
                      const MatchboxLook& look) const;

    const Scene& m_scene;
    const GameArt& m_art;
    const WrongPick* m_wrongPick;
    UsedBoxes m_used;
    const Node* m_open;
    bool m_marksPerfectPlay;
    bool m_comesForward;
    bool m_showsBlame;
    /// After a wrong try in the guide, the right box lights up.
    BoxId m_givenAway = BoxId::None;
};

/// Where a box in `rect` is for that moment of its shaking.
QRectF shaken(const QRectF& rect, double rattle);

QPointF alongArc(QPointF from, QPointF to, double lift, double progress);

} // namespace hexapawn
