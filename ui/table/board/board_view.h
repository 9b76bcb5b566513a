#pragma once

#include "ui/look/views/game_board.h"
#include "ui/model/playback/playback.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>

namespace hexapawn {

/// The big board of any game. Its parts are the game's spots.
class BoardView : public PartsWidget {
    Q_OBJECT

public:
    /// What goes on around the board.
    struct Circumstances {
        /// A click then asks to skip ahead.
        bool isMoving = false;
        bool offersNewGame = false;
        /// Picking up a piece leaves the remark on show.
        bool keepsRemark = false;
        /// Why no game can be played.
        std::optional<Caption> refusal{};
        /// From 0 to 1.
        std::optional<double> celebration{};
        /// Any other puts the piece in hand down.
        SharedBrain brain{};
        /// No person ever moves on it.
        bool isForOnlookers = false;
    };

    explicit BoardView(QWidget* parent);

    void display(const BoardState& state, const Circumstances& circumstances);
    void display(const Playback& playback);
    /// Displays what the playback shows, and goes on doing so.
    void follow(const Playback& playback);
    /// Takes a character of a typed move, wherever the focus is.
    void type(QChar character);
    void setLeastTarget(int pixels) { m_hand.leastTarget = pixels; }
    [[nodiscard]] std::vector<SpotButton> buttons() const;

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;

signals:
    void moveChosen(hexapawn::Move move);
    /// The hand has carried the piece to its place already.
    void moveDropped(hexapawn::Move move);
    void newGameRequested();
    void skipRequested();
    /// Why an attempt came to nothing.
    void objected(const hexapawn::Caption& caption);
    void objectionLifted();

protected:
    void activate(PartId id) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const GameBoard& board() const;
    [[nodiscard]] std::optional<int> spotAt(QPointF point) const;
    /// True if something was moving.
    bool skipAhead();
    void choose(int spot, bool isDropped = false);

    BoardState m_state;
    Circumstances m_circumstances;
    Hand m_hand;
    std::optional<QPointF> m_pressedAt;
    QString m_typed;
};

} // namespace hexapawn
