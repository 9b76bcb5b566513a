#pragma once

#include "ui/table/shelf/box_shelf.h"
#include "ui/table/shelf/jar_view.h"

class QPushButton;
class QScrollArea;

namespace hexapawn {

/// The shelf of boxes, which may scroll, and the jar, which does not. Above hundreds of boxes, a
/// rail keeps those of this game large and in view.
class BoxPanel : public QWidget {
    Q_OBJECT

public:
    BoxPanel(const Playback& playback, const ViewOptions& options, QWidget* parent);

    [[nodiscard]] BoxShelf* shelf() const { return m_shelf; }
    [[nodiscard]] BoxShelf* rail() const { return m_rail; }
    [[nodiscard]] JarView* jar() const { return m_jar; }

    /// A box is fetched from the shelf, and put down on the rail if there is one. Nothing if it is
    /// filtered out.
    [[nodiscard]] std::optional<QRectF> placeOf(BoxId box) const;
    /// What the boxes in view take up in `area`, but for the one in play.
    [[nodiscard]] QRegion regionOfBoxes(const QRect& area) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void arrange();
    [[nodiscard]] QRect inside() const;
    void showCloseUp(const std::vector<BoxId>& boxes);
    void bringIntoView(const QRectF& box);

    const Scene& m_scene;
    QScrollArea* m_scroller;
    BoxShelf* m_shelf;
    BoxShelf* m_rail;
    QWidget* m_beams;
    JarView* m_jar;
    QPushButton* m_allBoxes;
    const BoxMap* m_arrangedMap = nullptr;
};

} // namespace hexapawn
