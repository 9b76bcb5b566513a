#include "ui/table/map/map_view.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/film_strip.h"
#include "ui/look/paint/signs.h"
#include "ui/look/words/names.h"

#include <QMouseEvent>

namespace hexapawn {

MapView::MapView(const Playback& playback, const ViewOptions& options, QWidget* parent)
    : SceneView(playback, QAccessible::Grouping, parent), m_options(options),
      m_tree(scene().boxMap(), GameTree::rootFor(scene())) {
    setAccessibleName(tr("Map of all games"));
    setAccessibleDescription(tr("Up and Down follow a game, Left and Right go to other games. "
                                "Enter on a flag shows that way to win."));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    connect(&playback, &Playback::sceneChanged, this, &MapView::followPlayback);
    connect(&playback, &Playback::frameChanged, this, &MapView::followFrame);
    connect(&options, &ViewOptions::changed, this, qOverload<>(&QWidget::update));
}

bool MapView::onlyWalksOn() const {
    if (!m_walk || scene().showsResult() || scene().analysis != m_walk->analysis) {
        return false;
    }
    const int turns = m_walk->game.turns();
    const int steps = scene().game.turns() - turns;
    return (steps == 0 || (steps == 1 && scene().phase != Phase::Ready)) &&
           scene().game.upTo(scene().boxMap().graph(), turns).moves() == m_walk->game.moves();
}

void MapView::followPlayback() {
    if (const Game root = GameTree::rootFor(scene());
        &m_tree.boxMap() != &scene().boxMap() || root != m_tree.root()) {
        m_tree = GameTree(scene().boxMap(), root);
        m_pointedAt.reset();
        m_walk.reset();
        setCurrentItem(0);
    }
    partsChanged();
    m_painted = {scene().cutProgress(), scene().fallProgress()};

    const QRect walked = isVisible() ? mapPainter().walkedArea().toAlignedRect() : rect();
    update(onlyWalksOn() ? QRegion(walked) + m_walk->area : rect());
    m_walk = scene().showsResult() ? std::nullopt
                                   : std::optional(Walk{scene().analysis, scene().game, walked});
}

void MapView::followFrame() {
    if (!isVisible()) {
        return;
    }
    if (const std::pair now(scene().cutProgress(), scene().fallProgress()); m_painted != now) {
        m_painted = now;
        update(mapPainter().changingArea());
    } else if (scene().phase == Phase::Move) {
        update(mapPainter().walkedArea().toAlignedRect());
    }
}

int MapView::partCount(PartId parent) const {
    const bool isCurrent = &m_tree.boxMap() == &scene().boxMap();
    return parent.isWidget() && isCurrent ? static_cast<int>(m_tree.places().size()) : 0;
}

QString MapView::verdictOn(int place) const {
    const Node& node = m_tree.nodeAt(place);
    if (!m_tree.allowedBy(*scene().analysis->learner)[place]) {
        return tr("Cut off");
    }
    if (mapPainter().hasFlag(place)) {
        return tr("You win");
    }
    if (node.branches == 0) {
        return node.value == Value::Win ? tr("The machine wins") : tr("A draw");
    }
    const auto ways =
        static_cast<int>(scene().analysis->ways.toBeatIt(m_tree.places()[place].node));
    return ways == 0 ? tr("No way to win") : tr("%Ln way(s) to win", nullptr, ways);
}

Part MapView::part(PartId id) const {
    const GameTree::Place& place = m_tree.places()[id.item];
    const GameWords& words = wordsOf(scene().setup());
    const Node& node = m_tree.nodeAt(id.item);
    const Game game = m_tree.gameTo(id.item);
    QStringList name{game.turns() == 0
                         ? tr("Start")
                         : Names::turn(game.turns()) + ": " + words.moveName(game.moves().back())};
    if (!scene().hasDials() && place.parent >= 0 && m_tree.nodeAt(place.parent).opensBox()) {
        name << Names::of(m_tree.nodeAt(place.parent).beadOf(place.branch).marker);
    }
    if (!scene().hasDials() && node.opensBox()) {
        name << Names::box(scene().boxMap(), node.box);
    }
    name << verdictOn(id.item);
    return {name.join(u", "), words.describe(game.position()), mapPainter().rectOf(id.item),
            game.moves() == scene().game.moves()};
}

void MapView::activate(PartId id) {
    if (mapPainter().hasFlag(id.item)) {
        emit wayChosen(m_tree.gameTo(id.item));
    } else if (const Node& node = m_tree.nodeAt(id.item); node.opensBox() && !scene().hasDials()) {
        emit lookInside(scene().rarestBeadOf(node.box));
    } else {
        emit wayChosen(std::nullopt);
    }
}

int MapView::neighbour(QPointF direction) const {
    const auto& places = m_tree.places();
    const GameTree::Place& here = places[currentItem()];
    if (direction.y() < 0) {
        return std::max(0, here.parent);
    }
    if (direction.y() > 0) {
        return here.children.empty() ? currentItem()
                                     : here.children[(here.children.size() - 1) / 2];
    }
    int nearest = currentItem();
    const auto distanceTo = [&](int place) { return (places[place].x - here.x) * direction.x(); };
    for (int place = 0; place < std::ssize(places); ++place) {
        if (places[place].depth == here.depth && distanceTo(place) > 0 &&
            (nearest == currentItem() || distanceTo(place) < distanceTo(nearest))) {
            nearest = place;
        }
    }
    return nearest;
}

void MapView::pointAt(std::optional<int> place) {
    if (m_pointedAt != place) {
        m_pointedAt = place;
        setCursor(place ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }
}

void MapView::mousePressEvent(QMouseEvent* event) {
    pointAt(mapPainter().placeNear(event->position())); // A finger does not hover.
    if (m_pointedAt) {
        setCurrentItem(*m_pointedAt);
        activate({*m_pointedAt});
    } else {
        emit wayChosen(std::nullopt);
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    pointAt(mapPainter().placeNear(event->position()));
}

void MapView::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void MapView::keyPressEvent(QKeyEvent* event) {
    pointAt(std::nullopt);
    if (event->key() == Qt::Key_Escape && m_options.way()) {
        emit wayChosen(std::nullopt);
    } else {
        event->setAccepted(handlePartKey(*event));
    }
}

void MapView::paintPosition(QPainter& painter, int place) const {
    const Theme& theme = Theme::current();
    const QRectF sign = mapPainter().rectOf(place);
    paintFocusRing(painter, shrunk(sign, -3), 6, theme);

    // Beside the place, and away from the nearer edges.
    QRectF card({}, QSizeF(10, 11.2) * em());
    card.moveTo(
        sign.center().x() < width() / 2.0 ? sign.right() + em() : sign.left() - em() - card.width(),
        std::clamp(sign.center().y() < height() / 2.0 ? sign.top() : sign.bottom() - card.height(),
                   0.0, std::max(0.0, height() - card.height())));
    fillRounded(painter, card, 10, theme.card, QPen(theme.accent, 1.5));
    const QRectF room = shrunk(card, 0.5 * em());
    paintFramedDiagram(
        painter, room.adjusted(0, 0, 0, -1.6 * em()), artOf(scene().setup()),
        {m_tree.boxMap().position(m_tree.places()[place].node), scene().playerSide()}, theme);
    paintText(painter, room.adjusted(0, room.height() - (1.4 * em()), 0, 0), verdictOn(place),
              {em(), theme.text, Qt::AlignCenter, true});
}

void MapView::paintLegend(QPainter& painter, const QRectF& rect, double em) const {
    const Theme& theme = Theme::current();
    const QRectF sign(rect.topLeft() + QPointF(0.8 * em, 0.6 * em), QSizeF(1.1 * em, 1.1 * em));
    const QRectF below = sign.translated(0, 1.4 * em);
    paintFlag(painter, sign, theme);
    paintDot(painter, below.center(), 0.26 * em, theme);
    QList<std::pair<QRectF, QString>> lines{{sign, tr("You win")}, {below, tr("The machine wins")}};
    if (scene().boxMap().graph().hasDraws()) {
        lines.append({below.translated(0, 1.4 * em), tr("A draw")});
        paintDrawSign(painter, lines.last().first.center(), 0.34 * em, theme);
    }
    for (const auto& [place, words] : std::as_const(lines)) {
        paintText(painter, place.adjusted(1.5 * em, -0.1 * em, 12 * em, 0.1 * em), words,
                  {0.9 * em, theme.mutedText});
    }
}

void MapView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    paintGround(painter, rect(), Theme::current().group);
    paintLegend(painter, rect(), em());
    mapPainter().paint(painter, event->region(), m_options.way());
    if (m_pointedAt || showsFocus()) {
        paintPosition(painter, m_pointedAt.value_or(currentItem()));
    }
}

QImage MapView::picture() const {
    constexpr double em = 28;
    QImage image(2400, 1300, QImage::Format_RGB32);
    image.fill(Theme::current().group);
    QPainter painter(&image);
    paintLegend(painter, image.rect(), em);
    MapPainter(m_tree, scene(), image.rect(), em).paint(painter, image.rect(), m_options.way());
    return image;
}

} // namespace hexapawn
