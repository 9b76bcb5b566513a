#pragma once

#include "ui/look/paint/matchbox_painter.h"
#include "ui/model/playback/playback.h"

namespace hexapawn {

/// Paints a matchbox as it takes part in a scene: lit, shaken, turned over, or giving a bead.
class SceneBoxPainter {
public:
    /// Around a box in front, in its widths.
    static constexpr double cardMargin = 0.085;

    SceneBoxPainter(const Playback& playback, bool marksPerfectPlay);

    /// Equal appearances paint the same in their places, apart from a bead in the air.
    struct Appearance {
        MatchboxLook look;
        bool used = false;
        bool active = false;
        bool operator==(const Appearance&) const = default;
    };
    [[nodiscard]] Appearance appearanceOf(BoxId box) const;
    [[nodiscard]] MatchboxLook lookOf(BoxId box) const;
    /// The box that moves in this scene, if any.
    [[nodiscard]] BoxId activeBox() const;

    /// How far the active box has come from its place to the front, from 0 to 1.
    [[nodiscard]] double forwardness() const;

    /// In its place.
    void paintBox(QPainter& painter, BoxId box, const QRectF& rect) const;
    /// The same on a wall, where it stays even while it is in front.
    void paintOnWall(QPainter& painter, BoxId box, const QRectF& rect) const;
    /// The active box, on its way between its place and the front.
    void paintForward(QPainter& painter, const QRectF& place, const QRectF& front) const;
    /// The square of the bead that leaves the box in `rect` for the jar; null if none does.
    [[nodiscard]] QRectF flyingBead(const QRectF& rect, QPointF jarMouth,
                                    const QRectF& restingPlace) const;

private:
    [[nodiscard]] const UsedBox* useOf(BoxId box) const;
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
};

} // namespace hexapawn
