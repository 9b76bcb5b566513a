#include "ui/table/shelf/box_panel.h"

#include "ui/look/paint/icons.h"
#include "ui/look/paint/style.h"
#include "ui/look/views/scrolling.h"
#include "ui/table/shelf/zoom_beams.h"

#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleOptionSlider>

namespace hexapawn {

namespace {

/// Just a handle, on the wood.
class ShelfScrollBar : public QScrollBar {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionSlider option;
        initStyleOption(&option);
        const QRectF handle = style()->subControlRect(QStyle::CC_ScrollBar, &option,
                                                      QStyle::SC_ScrollBarSlider, this);
        QPainter painter(this);
        painter.fillRect(rect(), Theme::current().frame);
        fillRounded(painter, handle.adjusted(4, 0, -1, 0), 4, Theme::current().onFrame);
    }
};

} // namespace

BoxPanel::BoxPanel(const Playback& playback, const ViewOptions& options, QWidget* parent)
    : QWidget(parent), m_scene(playback.scene()), m_scroller(new QScrollArea(this)),
      m_shelf(new BoxShelf(playback, options, Stock::All, m_scroller)),
      m_rail(new BoxShelf(playback, options, Stock::ThisGame, this)),
      m_beams(new ZoomBeams(playback, *m_rail, *m_shelf, this)), m_jar(new JarView(playback, this)),

      m_allBoxes(new QPushButton(iconOf(Icon::Box), tr("All boxes"), this)) {
    m_scroller->setVerticalScrollBar(new ShelfScrollBar);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setWidget(m_shelf);
    m_scroller->viewport()->setAutoFillBackground(false);
    m_shelf->setAutoFillBackground(false);
    // Not a touch gesture, since many touch screens pass for a mouse.
    QScroller* kinetic = &firmScroller(*m_scroller->viewport());
    connect(m_shelf, &BoxShelf::dragged, this,
            [this, kinetic](QScroller::Input input, QPointF place, qint64 time) {
                kinetic->handleInput(input, mapFromGlobal(place), time);
            });
    connect(m_shelf, &BoxShelf::groundChanged, this, [this] { update(m_jar->geometry()); });
    m_shelf->setLeastTarget(leastTargetWidth);
    m_allBoxes->setMinimumHeight(leastTargetWidth);
    connect(m_shelf, &BoxShelf::wantsInView, this, &BoxPanel::bringIntoView);
    connect(&playback, &Playback::changed, this, [this] {
        if (std::exchange(m_arrangedMap, &m_scene.boxMap()) != &m_scene.boxMap()) {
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
            m_jar->setGeometry((needsRail(m_scene.setup()) ? m_rail : m_shelf)
                                   ->arrangement()
                                   .jar.toRect()
                                   .translated(inside().topLeft()));
        });
    }
}

QRect BoxPanel::inside() const {
    const int wood = qRound(0.5 * emOf(font()));
    const bool hasHeadings =
        !needsRail(m_scene.setup()) && artOf(m_scene.setup()).ownShelf() == nullptr;
    return rect().adjusted(wood, hasHeadings ? wood / 4 : wood, -wood, -wood);
}

void BoxPanel::arrange() {
    const bool hasRail = needsRail(m_scene.setup());
    // A wall's tiles have no labels, so they need little room, and the boxes in play need much.
    const bool showsWall = artOf(m_scene.setup()).suitsAWall() && m_scene.boxMap().fitsOnAWall() &&
                           m_allBoxes->isHidden();
    const double railShare = showsWall ? 0.38 : 0.2;
    const int railHeight = std::min(qRound(railShare * height()), width() / 4);
    m_beams->setGeometry(rect());
    m_beams->setVisible(hasRail);
    QRect room = inside();
    m_rail->setVisible(hasRail);
    m_rail->move(room.topLeft());
    m_rail->arrangeIn({room.width(), railHeight}, 0);
    room.setTop(room.top() + (hasRail ? railHeight + qRound(0.2 * emOf(font())) : 0));
    if (!m_allBoxes->isHidden()) {
        m_allBoxes->adjustSize();
        m_allBoxes->move(room.bottomRight() - m_allBoxes->rect().bottomRight());
        room.setBottom(m_allBoxes->y() - qRound(0.5 * emOf(font())));
    }
    m_scroller->setGeometry(room);
    m_shelf->arrangeIn(m_scroller->size(), m_scroller->verticalScrollBar()->sizeHint().width());
    update();
}

std::optional<QRectF> BoxPanel::placeOf(BoxId box) const {
    for (const BoxShelf* shelf : {m_rail, m_shelf}) {
        if (const auto item = shelf->arrangement().itemOf(box);
            item && (shelf == m_shelf || m_scene.phase != Phase::FindBox)) {
            return shelf->arrangement().boxRects[*item].translated(shelf->mapTo(this, QPoint()));
        }
    }
    return std::nullopt;
}

QRegion BoxPanel::regionOfBoxes(const QRect& area) const {
    const auto regionOn = [&](const BoxShelf& shelf) {
        const QPoint offset = shelf.mapTo(this, QPoint());
        return shelf.regionOfBoxes(area.translated(-offset)).translated(offset);
    };
    return regionOn(*m_rail) + (regionOn(*m_shelf) & m_scroller->geometry());
}

void BoxPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintGround(painter, rect(), Theme::current().frame);
    paintGround(painter, m_jar->geometry(), m_shelf->groundColor());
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
