#pragma once

#include "ui/look/paint/panel_layout.h"

#include <QCoreApplication>

namespace hexapawn::nim {

/// Each box under its number of sticks, the jar under 0, and a line from each bead to the number
/// that it leaves. With the secret on show, the numbers that one should leave are golden.
class NimShelf : public GameShelf {
    Q_DECLARE_TR_FUNCTIONS(NimShelf)

public:
    explicit NimShelf(const GameArt& art) : m_art(art) {}

    [[nodiscard]] PanelLayout layoutFor(const Scene& scene, QSizeF room, double em) const override;
    void paint(QPainter& painter, const PanelLayout& layout,
               const Playback& playback) const override;

private:
    const GameArt& m_art;
};

} // namespace hexapawn::nim
