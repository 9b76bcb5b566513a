#include "ui/table/shelf/box_panel.h"

#include "ui/look/paint/icons.h"
#include "ui/table/shelf/turn_layer.h"

#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QScroller>
#include <QScrollerProperties>

namespace hexapawn {

BoxPanel::BoxPanel(const Playback& playback, const ViewOptions& options, QWidget* parent)
    : QWidget(parent), m_scene(playback.scene()), m_scroller(new QScrollArea(this)),
      m_shelf(new BoxShelf(playback, options, Stock::All, m_scroller)),
      m_rail(new BoxShelf(playback, options, Stock::ThisGame, this)),
      m_jar(new JarView(playback, this)),
      m_turnLayer(new TurnLayer(playback, *m_shelf, *m_rail, *m_jar, this)),
      m_allBoxes(new QPushButton(iconOf(Icon::Box), tr("All boxes"), this)) {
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
    connect(&playback, &Playback::changed, this, [this] {
        if (m_rail->isHidden() == needsRail(m_scene.setup())) {
            arrange();
        }
    });
    m_allBoxes->hide();
    m_allBoxes->setFocusPolicy(Qt::NoFocus); // Only fingers bring it up.
    connect(m_shelf, &BoxShelf::closeUpWanted, this, &BoxPanel::showCloseUp);
    connect(m_allBoxes, &QPushButton::clicked, this, [this] { showCloseUp({}); });
    connect(&playback, &Playback::sceneChanged, this, [this] {
        if (!m_allBoxes->isHidden()) {
            showCloseUp({});
        }
    });
    for (const BoxShelf* shelf : {m_shelf, m_rail}) {
        connect(shelf, &BoxShelf::arranged, this, [this] {
            m_jar->setGeometry(
                (needsRail(m_scene.setup()) ? m_rail : m_shelf)->arrangement().jar.toRect());
        });
    }
}

void BoxPanel::arrange() {
    const bool hasRail = needsRail(m_scene.setup());
    const int railHeight = std::min(height() / 4, width() / 4);
    m_rail->setVisible(hasRail);
    m_rail->arrangeIn({width(), railHeight}, 0);
    const int gap = qRound(0.5 * emOf(font()));
    QRect room = rect().adjusted(0, hasRail ? railHeight + gap : 0, 0, 0);
    if (!m_allBoxes->isHidden()) {
        m_allBoxes->adjustSize();
        m_allBoxes->move(width() - m_allBoxes->width(), height() - m_allBoxes->height());
        room.setBottom(m_allBoxes->y() - gap);
    }
    m_scroller->setGeometry(room);
    m_turnLayer->setGeometry(rect());
    m_shelf->arrangeIn(m_scroller->size(), m_scroller->verticalScrollBar()->sizeHint().width());
}

void BoxPanel::showCloseUp(const std::vector<BoxId>& boxes) {
    m_shelf->setCloseUp(boxes);
    m_allBoxes->setVisible(!boxes.empty());
    arrange();
}

void BoxPanel::bringIntoView(const QRectF& box) {
    QScrollBar* bar = m_scroller->verticalScrollBar();
    if (box.top() < bar->value() || box.bottom() > bar->value() + m_scroller->height()) {
        bar->setValue(qRound(box.center().y() - (m_scroller->height() / 2.0)));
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
