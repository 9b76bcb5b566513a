#include "ui/widgets/box_panel.h"

#include "ui/widgets/turn_layer.h"

#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>
#include <QScrollerProperties>

namespace hexapawn {

BoxPanel::BoxPanel(const Playback& playback, const ViewOptions& options, QWidget* parent)
    : QWidget(parent), m_scroller(new QScrollArea(this)),
      m_shelf(new BoxShelf(playback, options, m_scroller)), m_jar(new JarView(playback, this)),
      m_turnLayer(new TurnLayer(playback, *m_shelf, *m_jar, this)) {
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setWidget(m_shelf);
    m_scroller->viewport()->setAutoFillBackground(false);
    m_shelf->setAutoFillBackground(false);
    // Not a touch gesture, since many touch screens pass for a mouse.
    QScroller* kinetic = QScroller::scroller(m_scroller->viewport());
    QScrollerProperties firm = kinetic->scrollerProperties();
    for (const auto policy : {QScrollerProperties::HorizontalOvershootPolicy,
                              QScrollerProperties::VerticalOvershootPolicy}) {
        firm.setScrollMetric(policy, QScrollerProperties::OvershootAlwaysOff);
    }
    kinetic->setScrollerProperties(firm);
    connect(m_shelf, &BoxShelf::dragged, this,
            [this, kinetic](QScroller::Input input, QPointF place, qint64 time) {
                kinetic->handleInput(input, mapFromGlobal(place), time);
            });
    // The jar must not catch clicks that are meant for the box in front of it.
    connect(&playback, &Playback::sceneChanged, this, [this, &playback] {
        m_jar->setAttribute(Qt::WA_TransparentForMouseEvents,
                            playback.scene().openNode() != nullptr);
    });
    connect(m_shelf, &BoxShelf::wantsInView, this, &BoxPanel::bringIntoView);
    connect(m_shelf, &BoxShelf::arranged, this,
            [this] { m_jar->setGeometry(m_shelf->arrangement().jar.toRect()); });
}

void BoxPanel::arrange() {
    m_scroller->setGeometry(rect());
    m_turnLayer->setGeometry(rect());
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
