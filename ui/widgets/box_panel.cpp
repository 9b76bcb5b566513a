#include "ui/widgets/box_panel.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>

namespace hexapawn {

/// Paints the bead that flies from a box to the jar, over the one and behind the other's glass.
class BoxPanel::FlightLayer : public QWidget {
public:
    FlightLayer(const Playback& playback, BoxPanel* panel) : QWidget(panel), m_panel(*panel) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        const auto follow = [this, &playback] {
            update(std::exchange(m_area, {}));
            if (const auto box = activeBox(); box && playback.scene().flying()) {
                const double margin = 0.3 * box->width();
                m_area = shrunk(*box, -margin)
                             .united(m_panel.m_jar->geometry())
                             .adjusted(0, -4 * margin, 0, 0)
                             .toAlignedRect();
                update(m_area);
            }
        };
        connect(&playback, &Playback::changed, this, follow);
        connect(&playback, &Playback::frameChanged, this, follow);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (const auto box = activeBox()) {
            QPainter painter(this);
            const JarView& jar = *m_panel.m_jar;
            m_panel.m_shelf->boxPainter().paintFlight(painter, *box, jar.mouth() + jar.pos(),
                                                      jar.nextPlace().translated(jar.pos()));
        }
    }

private:
    [[nodiscard]] std::optional<QRectF> activeBox() const {
        const BoxShelf& shelf = *m_panel.m_shelf;
        const auto item = shelf.arrangement().itemOf(shelf.boxPainter().activeBox());
        return item ? std::optional(shelf.arrangement().boxRects[*item].translated(shelf.pos()))
                    : std::nullopt;
    }

    const BoxPanel& m_panel;
    QRect m_area;
};

BoxPanel::BoxPanel(const Playback& playback, const ViewOptions& options, QWidget* parent)
    : QWidget(parent), m_scroller(new QScrollArea(this)),
      m_shelf(new BoxShelf(playback, options, m_scroller)),
      m_flight(new FlightLayer(playback, this)), m_jar(new JarView(playback, this)) {
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setWidget(m_shelf);
    m_scroller->viewport()->setAutoFillBackground(false);
    m_shelf->setAutoFillBackground(false);
    QScroller::grabGesture(m_scroller->viewport());
    connect(m_shelf, &BoxShelf::wantsInView, this, &BoxPanel::bringIntoView);
    connect(m_shelf, &BoxShelf::arranged, this,
            [this] { m_jar->setGeometry(m_shelf->arrangement().jar.toRect()); });
}

void BoxPanel::arrange() {
    m_scroller->setGeometry(rect());
    m_flight->setGeometry(rect());
    m_shelf->arrangeIn(size(), m_scroller->verticalScrollBar()->sizeHint().width());
}

void BoxPanel::bringIntoView(const QRectF& box) {
    QScrollBar* bar = m_scroller->verticalScrollBar();
    if (box.top() < bar->value() || box.bottom() > bar->value() + height()) {
        bar->setValue(qRound(box.center().y() - (height() / 2.0)));
    }
}

void BoxPanel::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BoxPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        arrange();
    }
    QWidget::changeEvent(event);
}

} // namespace hexapawn
