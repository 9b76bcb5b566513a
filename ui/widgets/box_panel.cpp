#include "ui/widgets/box_panel.h"

#include "ui/text/names.h"
#include "ui/widgets/jar_view.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QtMath>

namespace hexapawn {
namespace {

std::vector<BoxId> boxesPassing(BoxFilter filter, const Brain& brain) {
    const auto records = beadRecordsOf(brain);
    std::vector<BoxId> boxes = brain.table().boxIds();
    std::erase_if(boxes, [&](BoxId box) {
        return std::ranges::none_of(records[indexOf(box)], [&](const BeadRecord& record) {
            return filter == BoxFilter::Used ? record.draws > 0 : record.added + record.removed > 0;
        });
    });
    return boxes;
}

QRect withHighlight(const QRectF& box) {
    return shrunk(box, -0.1 * box.width()).toAlignedRect();
}

/// Room for a box's shaking and the bead that comes out.
QRectF withSurroundings(const QRectF& box) {
    return shrunk(box, -0.3 * box.width());
}

} // namespace

BoxPanel::BoxPanel(Workspace& workspace, QWidget* parent)
    : PartsWidget(QAccessible::Grouping, parent), m_workspace(workspace),
      m_jar(new JarView(workspace, this)), m_scrollBar(new QScrollBar(this)) {
    setAccessibleName(tr("Matchboxes"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.stage, &Stage::changed, this, &BoxPanel::followStage);
    connect(&workspace.stage, &Stage::frameChanged, this, &BoxPanel::followFrame);
    arrange();
}

void BoxPanel::setFilter(BoxFilter filter) {
    m_filter = filter;
    m_filteredBrain.reset();
    arrange();
}

void BoxPanel::setMarksPerfectPlay(bool marks) {
    if (std::exchange(m_marksPerfectPlay, marks) != marks) {
        emit marksChanged(marks);
        updateChangedBoxes();
    }
}

SceneBoxPainter BoxPanel::boxPainter() const {
    return {m_workspace.stage, m_marksPerfectPlay};
}

std::vector<BoxId> BoxPanel::boxesToShow() {
    // A player who must find a box needs to see them all.
    if (m_filter == BoxFilter::All || m_workspace.stage.isHandsOn()) {
        return scene().table().boxIds();
    }
    if (std::exchange(m_filteredBrain, scene().brain) != scene().brain) {
        m_passing = boxesPassing(m_filter, *scene().brain);
    }
    std::vector<BoxId> boxes = m_passing;
    for (const UsedBox& used : scene().usedBoxes()) {
        if (const auto place = std::ranges::lower_bound(boxes, used.box);
            place == boxes.end() || *place != used.box) {
            boxes.insert(place, used.box);
        }
    }
    return boxes;
}

void BoxPanel::arrange() {
    const PlayTable& table = scene().table();
    std::vector<BoxId> boxes = boxesToShow();
    const bool allInView = table.board().isThreeByThree() && std::ssize(boxes) == table.boxCount();
    const int barWidth = m_scrollBar->sizeHint().width();
    m_layout = allInView ? PanelLayout::sideBySide(table, size(), em())
                         : PanelLayout::stacked(table, std::move(boxes),
                                                size() - QSize(barWidth + 4, 0), em());
    if (std::exchange(m_arrangedTable, &table) != &table) {
        m_scrollBar->setValue(0);
    }
    m_jar->setGeometry(m_layout.jar.toRect());
    m_scrollBar->setGeometry(width() - barWidth, 0, barWidth, height());
    m_scrollBar->setRange(0, std::max(0, qCeil(m_layout.height) - height()));
    m_scrollBar->setPageStep(height());
    m_scrollBar->setSingleStep(qRound(2.5 * em()));
    m_scrollBar->setVisible(m_scrollBar->maximum() > 0);
    update();
}

void BoxPanel::followStage() {
    if (m_arrangedTable != &scene().table() || m_layout.boxes != boxesToShow()) {
        arrange();
    }
    if (const auto item = m_layout.itemOf(boxPainter().activeBox())) {
        scrollTo(*item);
    } else if (const auto used = scene().usedBoxes(); !used.empty()) {
        scrollTo(m_layout.itemOf(used.back().box).value());
    }
    partsChanged();
    updateChangedBoxes();
    followFrame();
}

void BoxPanel::updateChangedBoxes() {
    const SceneBoxPainter boxes = boxPainter();
    const auto before = std::exchange(m_appearances, {});
    const auto [first, end] = itemsIn(rect());
    for (int item = first; item < end; ++item) {
        const auto now =
            m_appearances.emplace(item, boxes.appearanceOf(m_layout.boxes[item])).first;
        if (const auto old = before.find(item); old == before.end() || old->second != now->second) {
            update(withHighlight(itemRect(item)));
        }
    }
}

void BoxPanel::followFrame() {
    update(std::exchange(m_movingArea, {}));
    if (const auto item = m_layout.itemOf(boxPainter().activeBox())) {
        QRectF changed = withSurroundings(itemRect(*item));
        if (scene().flying()) {
            changed = changed.united(m_layout.jar).adjusted(0, -changed.width(), 0, 0);
        }
        m_movingArea = changed.toAlignedRect();
        update(m_movingArea);
    }
}

void BoxPanel::scrollTo(int item) {
    const QRectF box = itemRect(item);
    if (box.top() < 0 || box.bottom() > height()) {
        m_scrollBar->setValue(m_scrollBar->value() + qRound(box.center().y() - (height() / 2.0)));
    }
}

void BoxPanel::setCurrentItem(int item) {
    scrollTo(item);
    PartsWidget::setCurrentItem(item);
}

QRectF BoxPanel::itemRect(int item) const {
    return m_layout.boxRects[item].translated(0, -m_scrollBar->value());
}

int BoxPanel::partCount(PartId parent) const {
    if (m_arrangedTable != &scene().table()) {
        return 0; // Between a new machine's arrival and `followStage`.
    }
    return parent.isWidget() ? static_cast<int>(m_layout.boxes.size())
                             : scene().table().box(m_layout.boxes[parent.item]).arrows.size();
}

Part BoxPanel::part(PartId id) const {
    const BoxId box = m_layout.boxes[id.item];
    const PlayTable& table = scene().table();
    const MatchboxLook look = boxPainter().lookOf(box);
    if (id.child < 0) {
        return {tr("Box %1, turn %2, %3")
                    .arg(numberOf(box))
                    .arg(table.box(box).turn)
                    .arg(Names::beads(std::reduce(look.counts.begin(), look.counts.end()))),
                Names::of(table.box(box).position), itemRect(id.item)};
    }
    const auto marker = static_cast<Marker>(id.child);
    const int count = look.counts[id.child];
    return {QStringList{Names::of(marker), Names::of(table.arrow({box, marker})),
                        count == 0 ? tr("taken away") : Names::beads(count)}
                .join(QStringLiteral(", ")),
            look.drawn == marker ? tr("Drawn in this game.") : QString(),
            MatchboxShape(table, itemRect(id.item)).slot(look, marker)};
}

void BoxPanel::activate(PartId id) {
    const BoxId box = m_layout.boxes[id.item];
    if (scene().waitsForChore) {
        m_workspace.player.pick(box, id.child < 0 ? std::nullopt
                                                  : std::optional(static_cast<Marker>(id.child)));
    } else if (m_workspace.stage.isMoving() && !m_workspace.stage.isPaused()) {
        m_workspace.stage.skip();
    } else {
        emit lookInside(box);
    }
}

std::pair<int, int> BoxPanel::itemsIn(const QRectF& area) const {
    const auto& rects = m_layout.boxRects;
    if (m_scrollBar->maximum() == 0) {
        return {0, static_cast<int>(rects.size())};
    }
    const QRectF wanted = area.translated(0, m_scrollBar->value());
    const auto first = std::ranges::partition_point(
        rects, [&](const QRectF& box) { return withSurroundings(box).bottom() < wanted.top(); });
    const auto end = std::ranges::partition_point(
        rects, [&](const QRectF& box) { return withSurroundings(box).top() <= wanted.bottom(); });
    return {static_cast<int>(first - rects.begin()), static_cast<int>(end - rects.begin())};
}

PartId BoxPanel::partAt(QPointF point) const {
    const auto [first, end] = itemsIn({point, point});
    for (int item = first; item < end; ++item) {
        if (!shrunk(itemRect(item), -0.05 * itemRect(item).width()).contains(point)) {
            continue;
        }
        for (int child = 0; child < partCount({item}); ++child) {
            if (part({item, child}).rect.contains(point)) {
                return {item, child};
            }
        }
        return {item};
    }
    return {};
}

void BoxPanel::mousePressEvent(QMouseEvent* event) {
    const PartId id = partAt(event->position());
    if (id.isWidget() || event->button() != Qt::LeftButton) {
        m_workspace.stage.skip();
        return;
    }
    PartsWidget::setCurrentItem(id.item);
    activate(id);
}

void BoxPanel::mouseMoveEvent(QMouseEvent* event) {
    setCursor(partAt(event->position()).isWidget() ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void BoxPanel::wheelEvent(QWheelEvent* event) {
    // Straight to its event(), so that what the bar ignores does not come back here.
    static_cast<QObject*>(m_scrollBar)->event(event);
}

void BoxPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        m_scrollBar->triggerAction(event->key() == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub
                                                                  : QScrollBar::SliderPageStepAdd);
        if (const auto [first, end] = itemsIn(rect()); first < end && m_scrollBar->maximum() > 0) {
            setCurrentItem((first + end) / 2);
        }
    } else {
        event->setAccepted(handlePartKey(*event));
    }
}

void BoxPanel::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BoxPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        arrange();
    }
    PartsWidget::changeEvent(event);
}

void BoxPanel::paintGroups(QPainter& painter, const QRect& area) const {
    const Theme& theme = Theme::current();
    for (const auto& group : m_layout.groups) {
        const QRectF place = group.rect.translated(0, -m_scrollBar->value());
        if (!place.intersects(area)) {
            continue;
        }
        // Cut down first: a group can be many screens high.
        fillRounded(painter, place.intersected(shrunk(area, -2 * em())), 10, theme.group);
        paintText(painter, group.heading.translated(0, -m_scrollBar->value()),
                  Names::turn(group.turn),
                  {.size = 0.92 * em(), .color = theme.mutedText, .bold = true});
    }
    if (m_layout.boxes.empty()) {
        paintText(painter, rect(),
                  m_filter == BoxFilter::Used ? tr("No box has been used yet.")
                                              : tr("No box has changed yet."),
                  {1.2 * em(), theme.mutedText, Qt::AlignCenter});
    }
}

void BoxPanel::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    paintGroups(painter, event->rect());
    const SceneBoxPainter boxes = boxPainter();
    const auto active = m_layout.itemOf(boxes.activeBox());
    const auto [first, end] = itemsIn(event->rect());
    for (int item = first; item < end; ++item) {
        if (item != active && event->region().intersects(withHighlight(itemRect(item)))) {
            boxes.paintBox(painter, m_layout.boxes[item], itemRect(item));
        }
    }
    if (active) {
        boxes.paintBox(painter, boxes.activeBox(), itemRect(*active));
        boxes.paintFlight(painter, itemRect(*active), m_jar->mouth() + m_jar->pos(),
                          m_jar->nextPlace().translated(m_jar->pos()));
    }
    if (showsFocus() && currentItem() >= 0) {
        paintFocusRing(painter, shrunk(itemRect(currentItem()), -3), 8, Theme::current());
    }
}

} // namespace hexapawn
