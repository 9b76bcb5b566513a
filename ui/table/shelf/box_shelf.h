#pragma once

#include "core/analysis/box_usage.h"
#include "ui/look/views/scene_view.h"
#include "ui/table/shelf/scene_box_painter.h"
#include "ui/table/shelf/shelf_plan.h"

#include <QScroller>

namespace hexapawn {

/// Matchboxes, as high as they need. Its parts are the boxes; their children are the beads.
class BoxShelf : public SceneView {
    Q_OBJECT

public:
    BoxShelf(const Playback& playback, const ViewOptions& options, Stock stock, QWidget* parent);

    /// `barWidth` is kept free if the boxes may have to scroll.
    void arrangeIn(QSize room, int barWidth);
    /// Only those, or all again for none. It takes effect with `arrangeIn`.
    void setCloseUp(std::vector<BoxId> boxes) { m_plan.setCloseUp(std::move(boxes)); }
    /// A click on boxes that are narrower than that many pixels asks for a close-up.
    void setLeastTarget(int width) { m_leastTarget = width; }
    [[nodiscard]] const PanelLayout& arrangement() const { return m_layout; }
    [[nodiscard]] SceneBoxPainter boxPainter() const;
    /// What the boxes that reach into `area` take up, but for the one in play.
    [[nodiscard]] QRegion regionOfBoxes(const QRect& area) const;
    [[nodiscard]] QColor groundColor() const;

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;
    void setCurrentItem(int item) override;

signals:
    void arranged();
    void groundChanged();
    void wantsInView(const QRectF& box);
    /// A finger or the mouse is put down, drags or lets go, at that place on the screen.
    void dragged(QScroller::Input input, QPointF place, qint64 time);
    void closeUpWanted(const std::vector<hexapawn::BoxId>& boxes);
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
    [[nodiscard]] PartId partAt(QPointF point) const;
    /// The items that may reach into `area`, as first and end.
    [[nodiscard]] std::pair<int, int> itemsIn(const QRectF& area) const;

    void reportDrag(QScroller::Input input, const QMouseEvent& event);
    void arrange();
    void followPlayback();
    void followUsage();
    void followFrame();
    void updateChangedBoxes();
    void paintGroups(QPainter& painter, const QRect& area) const;
    /// For the guide's search.
    void lightSoughtTurn(QPainter& painter) const;

    const ViewOptions& m_options;
    ShelfPlan m_plan;
    bool m_isGolden;
    bool m_isSearched = false;
    QSize m_room;
    int m_barWidth = 0;
    int m_leastTarget = 0;
    PanelLayout m_layout;
    /// Only a wall keeps this up.
    BoxUsage m_usage;
    const BoxMap* m_arrangedMap = nullptr;
    /// What is on screen, so that a new scene repaints only what it changes.
    std::map<int, SceneBoxPainter::Appearance> m_appearances;
    QRect m_movingArea;
    /// On the screen. A box opens on release, and not if the finger has gone on to scroll.
    std::optional<QPointF> m_pressedAt;
};

} // namespace hexapawn
