#pragma once

#include "ui/settings/view_options.h"
#include "ui/views/scene_view.h"
#include "ui/widgets/panel_layout.h"
#include "ui/widgets/scene_box_painter.h"

#include <QScroller>

namespace hexapawn {

/// Matchboxes, as high as they need. Its parts are the boxes; their children are the beads.
class BoxShelf : public SceneView {
    Q_OBJECT

public:
    enum class Stock : std::uint8_t {
        All,
        ThisGame ///< Where all boxes are too many to read, those that are in use stand on a rail.
    };

    BoxShelf(const Playback& playback, const ViewOptions& options, Stock stock, QWidget* parent);

    /// Whether a machine's boxes need a rail.
    static bool needsRail(const Setup& setup);

    /// `barWidth` is kept free if the boxes may have to scroll.
    void arrangeIn(QSize room, int barWidth);
    [[nodiscard]] const PanelLayout& arrangement() const { return m_layout; }
    [[nodiscard]] SceneBoxPainter boxPainter() const;
    /// Where a box stands when it has come forward: in view, and next to the board.
    [[nodiscard]] QRectF front() const;

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;
    void setCurrentItem(int item) override;

signals:
    void arranged();
    void wantsInView(const QRectF& box);
    /// A finger or the mouse is put down, drags or lets go, at that place on the screen.
    void dragged(QScroller::Input input, QPointF place, qint64 time);
    void lookInside(hexapawn::Bead bead);
    /// For a chore.
    void picked(hexapawn::BoxId box, std::optional<hexapawn::Marker> marker);

protected:
    void activate(PartId id) override;
    [[nodiscard]] QRectF itemRect(int item) const override { return m_layout.boxRects[item]; }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] std::vector<BoxId> boxesToShow();
    [[nodiscard]] PanelLayout layoutFor(std::vector<BoxId> boxes) const;
    [[nodiscard]] bool hasBoxInFront(const SceneBoxPainter& boxes) const {
        return m_stock == Stock::All && boxes.forwardness() > 0;
    }
    [[nodiscard]] PartId partAt(QPointF point) const;
    /// The items that may reach into `area`, as first and end.
    [[nodiscard]] std::pair<int, int> itemsIn(const QRectF& area) const;

    void arrange();
    void followPlayback();
    void followFrame();
    void updateChangedBoxes();
    void paintGroups(QPainter& painter, const QRect& area) const;

    const ViewOptions& m_options;
    Stock m_stock;
    bool m_isGolden;
    QSize m_room;
    int m_barWidth = 0;
    PanelLayout m_layout;
    const BoxMap* m_arrangedMap = nullptr;
    /// The boxes that pass the filter, and what they were found for.
    std::vector<BoxId> m_passing;
    std::pair<SharedBrain, BoxFilter> m_filtered;
    /// What is on screen, so that a new scene repaints only what it changes.
    std::map<int, SceneBoxPainter::Appearance> m_appearances;
    QRect m_movingArea;
    /// On the screen. A box opens on release, and not if the finger has gone on to scroll.
    std::optional<QPointF> m_pressedAt;
};

} // namespace hexapawn
