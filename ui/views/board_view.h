#pragma once

#include "ui/views/scene_view.h"

namespace hexapawn {

/// The big board, as the window knows it. Each game has its own, which paints it and turns clicks
/// and keys into legal moves.
class BoardView : public SceneView {
    Q_OBJECT

public:
    BoardView(const Playback& playback, QWidget* parent)
        : SceneView(playback, QAccessible::Grouping, parent) {}

    /// Takes a character of a typed move, wherever the focus is.
    virtual void type(QChar character) = 0;

signals:
    void moveChosen(hexapawn::Move move);
    /// The hand has carried the piece to its place already.
    void moveDropped(hexapawn::Move move);
    void newGameRequested();
    /// Why an attempt came to nothing.
    void objected(const hexapawn::Caption& caption);
    void objectionLifted();
};

} // namespace hexapawn
