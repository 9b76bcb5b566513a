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

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void arrange();
    void showCloseUp(const std::vector<BoxId>& boxes);
    void bringIntoView(const QRectF& box);

    const Scene& m_scene;
    QScrollArea* m_scroller;
    BoxShelf* m_shelf;
    BoxShelf* m_rail;
    JarView* m_jar;
    QWidget* m_turnLayer;
    QPushButton* m_allBoxes;
};

} // namespace hexapawn
