#pragma once

#include "ui/look/views/scene_view.h"
#include "ui/table/dials/dial_layout.h"
#include "ui/table/dials/move_cards.h"

namespace hexapawn {

class CarryBar;

/// The dials, where a machine with boxes has its shelf, and below them the moves that they score.
/// Its parts are the dials, each with a button for down and for up, and then the moves.
class DialPanel : public SceneView {
    Q_OBJECT

public:
    DialPanel(const Playback& playback, QWidget* parent);

    /// Hidden until it is given games.
    CarryBar* const carry;

    /// The dial whose moves are lit.
    [[nodiscard]] std::optional<Clue> lit() const;
    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;
    void setCurrentItem(int item) override;

signals:
    void turned(hexapawn::Clue clue, int value, bool dragGoesOn);

protected:
    void activate(PartId id) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A dial that is held.
    struct Grip {
        Clue clue{};
        QPointF pressedAt;
        /// A first touch only lights a dial.
        bool wasLit = false;
        bool isDragged = false;
        bool hasTurned = false;
    };

    void follow();
    void arrange();
    [[nodiscard]] int dialCount() const { return static_cast<int>(m_layout.cells.size()); }
    [[nodiscard]] std::optional<Clue> dialAt(QPointF point) const;
    [[nodiscard]] QRectF roomOfCards() const;
    void pointAt(std::optional<Clue> clue);
    void step(Clue clue, int by);
    void paintCell(QPainter& painter, Clue clue) const;

    DialLayout m_layout;
    MoveCards m_cards;
    const Variant* m_variant = nullptr;
    std::optional<Clue> m_pointedAt;
    std::optional<Grip> m_grip;
    /// What a fine wheel has turned short of a whole step.
    int m_wheel = 0;
};

} // namespace hexapawn
