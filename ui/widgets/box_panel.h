#pragma once

#include "ui/state/workspace.h"
#include "ui/widgets/panel_layout.h"
#include "ui/widgets/parts_widget.h"
#include "ui/widgets/scene_box_painter.h"

class QScrollBar;

namespace hexapawn {

class JarView;

enum class BoxFilter : std::uint8_t { All, Used, Changed };

/// The matchboxes and the jar. Its parts are the boxes on show; their children are the beads.
class BoxPanel : public PartsWidget {
    Q_OBJECT

public:
    BoxPanel(Workspace& workspace, QWidget* parent);

    void setFilter(BoxFilter filter);
    [[nodiscard]] bool marksPerfectPlay() const { return m_marksPerfectPlay; }
    void setMarksPerfectPlay(bool marks);
    [[nodiscard]] JarView* jar() const { return m_jar; }

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;
    void activate(PartId id) override;
    void setCurrentItem(int item) override;

signals:
    void lookInside(hexapawn::BoxId box);
    void marksChanged(bool marks);

protected:
    [[nodiscard]] QRectF itemRect(int item) const override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] const Scene& scene() const { return m_workspace.stage.scene(); }
    [[nodiscard]] SceneBoxPainter boxPainter() const;
    [[nodiscard]] std::vector<BoxId> boxesToShow();
    [[nodiscard]] PartId partAt(QPointF point) const;
    /// The items that reach into `area`, as first and end.
    [[nodiscard]] std::pair<int, int> itemsIn(const QRectF& area) const;

    void followStage();
    void followFrame();
    void updateChangedBoxes();
    void arrange();
    void scrollTo(int item);
    void paintGroups(QPainter& painter, const QRect& area) const;

    Workspace& m_workspace;
    JarView* m_jar;
    QScrollBar* m_scrollBar;
    PanelLayout m_layout;
    const PlayTable* m_arrangedTable = nullptr;
    BoxFilter m_filter = BoxFilter::All;
    /// The boxes that pass the filter, and the brain that they were found for.
    std::vector<BoxId> m_passing;
    SharedBrain m_filteredBrain;
    bool m_marksPerfectPlay = false;
    /// What is on screen, so that a new scene repaints only what it changes.
    std::map<int, SceneBoxPainter::Appearance> m_appearances;
    QRect m_movingArea;
};

} // namespace hexapawn
