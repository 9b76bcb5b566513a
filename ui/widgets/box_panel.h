#pragma once

#include "ui/widgets/box_shelf.h"
#include "ui/widgets/jar_view.h"

class QScrollArea;

namespace hexapawn {

/// The shelf of boxes, which may scroll, and the jar, which does not.
class BoxPanel : public QWidget {
    Q_OBJECT

public:
    BoxPanel(const Playback& playback, const ViewOptions& options, QWidget* parent);

    [[nodiscard]] BoxShelf* shelf() const { return m_shelf; }
    [[nodiscard]] JarView* jar() const { return m_jar; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void arrange();
    void bringIntoView(const QRectF& box);

    QScrollArea* m_scroller;
    BoxShelf* m_shelf;
    JarView* m_jar;
    QWidget* m_turnLayer;
};

} // namespace hexapawn
