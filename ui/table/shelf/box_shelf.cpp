#include "ui/table/shelf/box_shelf.h"

#include "ui/games/presentation.h"
#include "ui/look/words/game_report.h"
#include "ui/look/words/names.h"

#include <QApplication>
#include <QMouseEvent>
#include <QtMath>

namespace hexapawn {
namespace {

QRect withHighlight(const QRectF& box) {
    return shrunk(box, -0.1 * box.width()).toAlignedRect();
}

/// Room for a box's shaking and the bead that comes out.
QRectF withSurroundings(const QRectF& box) {
    return shrunk(box, -0.3 * box.width());
}

} // namespace

BoxShelf::BoxShelf(const Playback& playback, const ViewOptions& options, Stock stock,
                   QWidget* parent)
    : SceneView(playback, QAccessible::Grouping, parent), m_options(options),
      m_plan(playback, options, stock), m_isGolden(scene().brain->isUnbeatable()) {
    setAccessibleName(stock == Stock::All ? tr("Matchboxes") : tr("In this game"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    connect(&playback, &Playback::changed, this, &BoxShelf::followPlayback);
    connect(&playback, &Playback::frameChanged, this, &BoxShelf::followFrame);
    connect(&options, &ViewOptions::changed, this, &BoxShelf::arrange);
}

SceneBoxPainter BoxShelf::boxPainter() const {
    return {playback(), m_options.marksPerfectPlay()};
}

QRegion BoxShelf::regionOfBoxes(const QRect& area) const {
    const SceneBoxPainter boxes = boxPainter();
    QRegion region;
    const auto [first, end] = itemsIn(area);
    for (int item = first; item < end; ++item) {
        const BoxId box = m_layout.boxes[item];
        const bool hasLeft =
            box == boxes.activeBox() && (boxes.forwardness() > 0 || scene().flying());
        if (hasLeft || !itemRect(item).intersects(area)) {
            continue;
        }
        if (m_layout.kind == PanelLayout::Kind::Wall) {
            region += shrunk(itemRect(item), -1).toAlignedRect();
        } else {
            const MatchboxLook look = boxes.lookOf(box);
            const MatchboxShape shape(*look.art, shrunkBox(itemRect(item), look.shut));
            region += shrunk(shape.sleeve, look.shut > 0 ? -2 : 0).toAlignedRect();
            region += look.shut < 1 ? shape.tray(look).toAlignedRect() : QRect();
        }
    }
    return region;
}

QColor BoxShelf::groundColor() const {
    return m_isGolden ? Theme::current().goldShelf : Theme::current().shelf;
}

void BoxShelf::arrangeIn(QSize room, int barWidth) {
    m_room = room;
    m_barWidth = barWidth;
    arrange();
}

void BoxShelf::arrange() {
    const BoxMap& map = scene().boxMap();
    m_layout = m_plan.layoutIn(m_room, m_barWidth, em());
    followUsage();
    const bool scrolls = qCeil(m_layout.height) > m_room.height();
    resize(scrolls ? QSize(m_room.width() - m_barWidth, qCeil(m_layout.height)) : m_room);
    emit arranged();
    if (m_arrangedMap != &map) {
        m_arrangedMap = &map;
        emit wantsInView({});
    }
    m_appearances.clear();
    update();
}

void BoxShelf::followUsage() {
    if (m_layout.kind == PanelLayout::Kind::Wall) {
        m_usage.follow(*scene().brain);
    }
}

void BoxShelf::followPlayback() {
    if (m_arrangedMap != &scene().boxMap() || m_layout.boxes != m_plan.boxesToShow()) {
        arrange();
    }
    followUsage();
    if (const auto item = m_layout.itemOf(boxPainter().activeBox())) {
        emit wantsInView(itemRect(*item));
    } else if (const auto used = scene().usedBoxes();
               const auto last = used.empty() ? std::nullopt : m_layout.itemOf(used.back().box)) {
        emit wantsInView(itemRect(*last));
    }
    // From across a room, this tells an unbeatable machine from a nearly unbeatable one.
    if (const bool isGolden = scene().brain->isUnbeatable() && !scene().showsConsequences();
        m_isGolden != isGolden) {
        m_isGolden = isGolden;
        update();
        emit groundChanged();
    } else if (const bool searches = scene().guideStep() == GuideStep::TheBox;
               std::exchange(m_isSearched, searches) != searches ||
               m_layout.kind == PanelLayout::Kind::OfTheGame) {
        update();
    }
    partsChanged();
    followFrame();
}

void BoxShelf::updateChangedBoxes() {
    const SceneBoxPainter boxes = boxPainter();
    const auto [first, end] = itemsIn(QRectF(-pos(), m_room));
    m_appearances.erase(m_appearances.begin(), m_appearances.lower_bound(first));
    m_appearances.erase(m_appearances.lower_bound(end), m_appearances.end());
    for (int item = first; item < end; ++item) {
        auto now = boxes.appearanceOf(m_layout.boxes[item]);
        now.wasUsed = m_usage.isUsed(now.look.id);
        if (const auto [shown, isNew] = m_appearances.try_emplace(item, now);
            isNew || shown->second != now) {
            shown->second = now;
            update(withHighlight(itemRect(item)));
        }
    }
}

void BoxShelf::followFrame() {
    updateChangedBoxes();
    if (scene().cutProgress() < 1) {
        update(m_layout.links.toAlignedRect());
    }
    update(std::exchange(m_movingArea, {}));
    if (const auto item = m_layout.itemOf(boxPainter().activeBox());
        item && boxPainter().forwardness() == 0) {
        m_movingArea = withSurroundings(itemRect(*item)).toAlignedRect();
        update(m_movingArea);
    }
}

void BoxShelf::setCurrentItem(int item) {
    emit wantsInView(itemRect(item));
    PartsWidget::setCurrentItem(item);
}

int BoxShelf::partCount(PartId parent) const {
    if (m_arrangedMap != &scene().boxMap()) {
        return 0; // Between a new machine's arrival and `followPlayback`.
    }
    return parent.isWidget() ? static_cast<int>(m_layout.boxes.size())
                             : scene().boxMap().box(m_layout.boxes[parent.item]).arrows.size();
}

Part BoxShelf::part(PartId id) const {
    const BoxId box = m_layout.boxes[id.item];
    const BoxMap& map = scene().boxMap();
    const MatchboxLook look = boxPainter().lookOf(box);
    if (id.child < 0) {
        return {
            tr("Box %1, turn %2, %3")
                    .arg(map.numberOf(box))
                    .arg(map.box(box).turn)
                    .arg(Names::beads(std::reduce(look.counts.begin(), look.counts.end()))) +
                (scene().analysis->ways.reaches(box) ? QString() : ", " + tr("shut")),
            sentences({wordsOf(scene().setup()).describe(map.box(box).label),
                       m_layout.kind == PanelLayout::Kind::Wall
                           ? WallPainter::nameOf(WallPainter::shadeOf(look, m_usage.isUsed(box)))
                           : QString()}),
            itemRect(id.item)};
    }
    const auto marker = static_cast<Marker>(id.child);
    const int count = look.counts[id.child];

    return {QStringList{Names::of(marker),
                        wordsOf(scene().setup()).moveName(map.arrow({box, marker})),
                        count == 0 ? tr("taken away") : Names::beads(count)}
                .join(QStringLiteral(", ")),
            look.picked == marker ? tr("Drawn in this game.") : QString(),
            MatchboxShape(*look.art, itemRect(id.item)).slot(look, marker)};
}

void BoxShelf::activate(PartId id) {
    const BoxId box = m_layout.boxes[id.item];
    if (scene().waitsForChore) {
        emit picked(box,
                    id.child < 0 ? std::nullopt : std::optional(static_cast<Marker>(id.child)));
    } else {
        emit lookInside(id.child < 0 ? scene().rarestBeadOf(box)
                                     : Bead{box, static_cast<Marker>(id.child)});
    }
}

std::pair<int, int> BoxShelf::itemsIn(const QRectF& area) const {
    const auto& rects = m_layout.boxRects;
    if (height() <= m_room.height()) {
        return {0, static_cast<int>(rects.size())};
    }

    const auto first = std::ranges::partition_point(
        rects, [&](const QRectF& box) { return withSurroundings(box).bottom() < area.top(); });
    const auto end = std::ranges::partition_point(
        rects, [&](const QRectF& box) { return withSurroundings(box).top() <= area.bottom(); });
    return {static_cast<int>(first - rects.begin()), static_cast<int>(end - rects.begin())};
}

PartId BoxShelf::partAt(QPointF point) const {
    const SceneBoxPainter boxes = boxPainter();
    const auto partOf = [&](int item, const QRectF& rect) {
        const MatchboxLook look = boxes.lookOf(m_layout.boxes[item]);
        const auto marker = look.shut > 0 || boxes.appearanceOf(look.id).away
                                ? std::nullopt
                                : MatchboxShape(*look.art, rect).beadAt(look, point);
        return PartId{item, marker ? indexOf(*marker) : -1};
    };

    const auto [first, end] = itemsIn({point, point});
    for (int item = first; item < end; ++item) {
        if (shrunk(itemRect(item), -0.05 * itemRect(item).width()).contains(point)) {
            return m_layout.kind == PanelLayout::Kind::Wall ? PartId{item}
                                                            : partOf(item, itemRect(item));
        }
    }
    return {};
}

void BoxShelf::reportDrag(QScroller::Input input, const QMouseEvent& event) {
    emit dragged(input, event.globalPosition(), static_cast<qint64>(event.timestamp()));
}

void BoxShelf::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_pressedAt = event->globalPosition();
        reportDrag(QScroller::InputPress, *event);
    }
}

void BoxShelf::mouseReleaseEvent(QMouseEvent* event) {
    const auto pressedAt = std::exchange(m_pressedAt, std::nullopt);
    reportDrag(QScroller::InputRelease, *event);
    if (!pressedAt || (event->globalPosition() - *pressedAt).manhattanLength() >=
                          2 * QApplication::startDragDistance()) {
        return;
    }
    if (!scene().waitsForChore && m_layout.kind != PanelLayout::Kind::CloseUp &&
        !m_layout.boxes.empty() && itemRect(0).width() < m_leastTarget) {
        // As many as leave each large enough, beside the button that leads back.
        const double cell = 1.3 * m_leastTarget;
        const int fitting =
            static_cast<int>(m_room.width() / cell) *
            std::max(1, static_cast<int>((m_room.height() - cell - (2 * em())) / cell));
        emit closeUpWanted(m_layout.boxesNearest(
            event->position(), std::clamp(fitting, 1, ShelfPlan::boxesInACloseUp)));
    } else if (const PartId id = partAt(event->position()); !id.isWidget()) {
        PartsWidget::setCurrentItem(id.item);
        activate(id);
    }
}

void BoxShelf::mouseMoveEvent(QMouseEvent* event) {
    if (m_pressedAt) {
        reportDrag(QScroller::InputMove, *event);
    }
    setCursor(partAt(event->position()).isWidget() ? Qt::ArrowCursor : Qt::PointingHandCursor);
}

void BoxShelf::keyPressEvent(QKeyEvent* event) {
    const bool turnsPage = event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown;
    if (turnsPage && height() > m_room.height()) {
        const int page = event->key() == Qt::Key_PageUp ? -m_room.height() : m_room.height();
        const auto [first, end] = itemsIn(QRectF(-pos(), m_room).translated(0, page));
        setCurrentItem(std::min((first + end) / 2, partCount({}) - 1));
    } else {
        event->setAccepted(handlePartKey(*event));
    }
}

void BoxShelf::lightSoughtTurn(QPainter& painter) const {
    for (const auto& group : m_layout.groups) {
        if (group.number == scene().boxMap().box(scene().node().box).turn) {
            paintGround(
                painter,
                {QPointF(group.rect.left(), group.heading.bottom()), group.rect.bottomRight()},
                Theme::current().goldShelf);
        }
    }
}

void BoxShelf::paintGroups(QPainter& painter, const QRect& area) const {
    const Theme& theme = Theme::current();
    const bool isOfTheGame = m_layout.kind == PanelLayout::Kind::OfTheGame;
    if (isOfTheGame || m_layout.groups.empty()) {
        paintGround(painter, rect(), groundColor());
    }
    for (const auto& group : m_layout.groups) {
        if (!group.rect.intersects(area)) {
            continue;
        }
        if (isOfTheGame) {
            paintGround(painter, group.rect, theme.group);
        } else if (m_plan.stock == Stock::ThisGame) {
            paintGround(painter, group.rect, groundColor());
            paintText(painter, group.heading, accessibleName(),
                      {0.92 * em(), theme.text, Qt::AlignVCenter | Qt::TextWordWrap, true});
        } else {
            // The turn is written on the wood above its compartment.
            paintGround(
                painter,
                {QPointF(group.rect.left(), group.heading.bottom()), group.rect.bottomRight()},
                groundColor());
            if (group.number > 0 && group.heading.intersects(area)) {
                paintText(painter, group.heading, Names::turn(group.number),
                          {0.88 * em(), theme.onFrame, Qt::AlignVCenter, true});
            }
        }
    }
    if (scene().guideStep() == GuideStep::TheBox && !isOfTheGame) {
        lightSoughtTurn(painter);
    }
    if (m_layout.key.intersects(area)) {
        WallPainter::paintKey(painter, m_layout.key, scene().boxMap().boxCount(), theme);
    }
    for (const QRectF& plank : m_layout.planks) {
        painter.fillRect(plank, theme.frame);
    }
    for (const QRectF& place : m_layout.freePlaces) {
        paintFreePlace(painter, MatchboxShape(artOf(scene().setup()), place), theme);
    }
    if (m_layout.kind == PanelLayout::Kind::OfTheGame) {
        artOf(scene().setup()).ownShelf()->paint(painter, m_layout, playback());
    }
    if (m_layout.boxes.empty() && m_plan.stock == Stock::All) {
        paintText(painter, rect(),
                  m_options.filter() == BoxFilter::Used ? tr("No box has been used yet.")
                                                        : tr("No box has changed yet."),
                  {1.2 * em(), theme.text, Qt::AlignCenter});
    }
}

void BoxShelf::paintEvent(QPaintEvent* event) {
    const SceneBoxPainter boxes = boxPainter();
    const auto active = m_layout.itemOf(boxes.activeBox());

    QPainter painter(this);
    const auto paintItem = [&](int item) {
        if (m_layout.kind == PanelLayout::Kind::Wall) {
            boxes.paintOnWall(painter, m_layout.boxes[item], m_usage.isUsed(m_layout.boxes[item]),
                              itemRect(item));
        } else {
            boxes.paintBox(painter, m_layout.boxes[item], itemRect(item));
        }
    };
    paintGroups(painter, event->rect());
    const auto [first, end] = itemsIn(event->rect());
    for (int item = first; item < end; ++item) {
        if (item != active && event->region().intersects(withHighlight(itemRect(item)))) {
            paintItem(item);
        }
    }
    if (active) {
        paintItem(*active);
    }
    if (showsFocus() && currentItem() >= 0) {
        paintFocusRing(painter, shrunk(itemRect(currentItem()), -3), 8, Theme::current());
    }
}

} // namespace hexapawn
