#pragma once

#include "ui/paint/matchbox_painter.h"
#include "ui/playback/playback.h"

namespace hexapawn {

/// Paints a matchbox as it takes part in a scene: lit, shaken, turned over, or giving a bead.
class SceneBoxPainter {
public:
    SceneBoxPainter(const Playback& playback, bool marksPerfectPlay);

    /// Equal appearances paint the same, apart from a bead in the air.
    struct Appearance {
        MatchboxLook look;
        bool used = false;
        bool operator==(const Appearance&) const = default;
    };
    [[nodiscard]] Appearance appearanceOf(BoxId box) const {
        return {lookOf(box), useOf(box) != nullptr};
    }
    [[nodiscard]] MatchboxLook lookOf(BoxId box) const;
    /// The box that moves in this scene, if any.
    [[nodiscard]] BoxId activeBox() const;

    void paintBox(QPainter& painter, BoxId box, const QRectF& rect) const;
    /// The bead that leaves the box in `rect` for the jar.
    void paintFlight(QPainter& painter, const QRectF& rect, QPointF jarMouth,
                     const QRectF& restingPlace) const;

private:
    [[nodiscard]] const UsedBox* useOf(BoxId box) const;
    void paintHighlight(QPainter& painter, BoxId box, const QRectF& rect) const;
    void paintBeadOut(QPainter& painter, const MatchboxShape& shape,
                      const MatchboxLook& look) const;

    const Scene& m_scene;
    const GameArt& m_art;
    const WrongPick* m_wrongPick;
    UsedBoxes m_used;
    const Node* m_open;
    bool m_marksPerfectPlay;
};

} // namespace hexapawn
