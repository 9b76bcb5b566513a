#pragma once

#include "ui/look/views/game_board.h"
#include "ui/look/views/scene_view.h"
#include "ui/model/playback/playback.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>

namespace hexapawn {

/// The big board of any game. Its parts are the game's spots.
class BoardView : public SceneView {
    Q_OBJECT

public:
    BoardView(const Playback& playback, QWidget* parent);
    /// Takes a character of a typed move, wherever the focus is.
    void type(QChar character);
    /// For copying games from a sheet: a click on the end of just one move makes it, and an only
    /// move has an arrow.
    void setForCopying() { m_isForCopying = true; }
    void setLeastTarget(int pixels) { m_hand.leastTarget = pixels; }
    [[nodiscard]] std::vector<SpotButton> buttons() const;
    /// Where the hand is that makes, or has made, the last move.
    [[nodiscard]] QPointF grip() const;

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;
    [[nodiscard]] std::vector<Sketch> sketches() const override;

signals:
    void moveChosen(hexapawn::Move move);
    /// The hand has carried the piece to its place already.
    void moveDropped(hexapawn::Move move);
    void newGameRequested();

    /// Why an attempt came to nothing.
    void objected(const hexapawn::Caption& caption);
    void objectionLifted();

protected:
    void activate(PartId id) override;
    [[nodiscard]] bool countsAfterSkipping(QPointF point) const override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const GameBoard& board() const;
    [[nodiscard]] std::optional<int> spotAt(QPointF point) const;
    /// The board's own attempt, or a short cut.
    [[nodiscard]] Attempt attemptAt(int spot) const;
    void followPlayback();
    void choose(int spot, bool isDropped = false);
    void paintCelebration(QPainter& painter, double progress) const;

    BoardState m_state;
    /// Any other puts the piece in hand down.
    SharedBrain m_brain;
    /// From 0 to 1.
    std::optional<double> m_celebration;
    Hand m_hand;
    std::optional<QPointF> m_pressedAt;
    QString m_typed;
    bool m_isForCopying = false;
};

} // namespace hexapawn
