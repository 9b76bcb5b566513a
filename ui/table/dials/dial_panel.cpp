#include "ui/table/dials/dial_panel.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/dial_painter.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/paint/signs.h"
#include "ui/look/words/names.h"
#include "ui/table/dials/carry_bar.h"

#include <QApplication>
#include <QMouseEvent>

namespace hexapawn {

DialPanel::DialPanel(const Playback& playback, QWidget* parent)
    : SceneView(playback, QAccessible::Grouping, parent), carry(new CarryBar(this)) {
    setAccessibleName(Names::of(LearnerKind::Dials));
    setAccessibleDescription(tr("Plus and minus turn a dial."));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    connect(carry, &CarryBar::changed, this, &DialPanel::arrange);
    connect(&playback, &Playback::sceneChanged, this, &DialPanel::follow);
    connect(&playback, &Playback::frameChanged, this, [this] {
        if (scene().phase == Phase::TurnDial) {
            update(m_layout.cells.at(scene().change).dial.toAlignedRect());
            update(m_layout.moves.toAlignedRect());
        } else if (scene().phase == Phase::Weigh) {
            update(m_layout.moves.toAlignedRect());
        }
    });
    follow();
}

void DialPanel::follow() {
    const Variant* variant = scene().hasDials() ? scene().variant : nullptr;
    m_cards = variant != nullptr ? MoveCards(scene()) : MoveCards();
    if (variant != m_variant) {
        m_variant = variant;
        m_pointedAt.reset();
        m_grip.reset();
        arrange();
    }
    carry->setEnabled(scene().mode == Mode::Play);
    partsChanged();
    update();
}

void DialPanel::arrange() {
    QRectF room = shrunk(rect(), std::min(0.8 * em(), 0.025 * std::min(width(), height())));
    // On a phone, the dials need the room, and the dialog for a new machine carries them.
    const bool hasBar = carry->hasGames() && room.height() > 24 * em() && room.width() > 30 * em();
    carry->setVisible(hasBar);
    if (hasBar) {
        carry->setGeometry(
            room.adjusted(0, room.height() - CarryBar::heightFor(em()), 0, 0).toRect());
        room.setBottom(carry->y());
    }
    m_layout =
        m_variant != nullptr
            ? DialLayout(room, static_cast<int>(m_variant->family().clueKeywords.size()), em())
            : DialLayout();
    update();
}

void DialPanel::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

std::optional<Clue> DialPanel::lit() const {
    if (m_cards.turning) {
        return m_cards.turning;
    }
    const bool hasDialInFocus = showsFocus() && currentItem() >= 0 && currentItem() < dialCount();
    return hasDialInFocus && !m_pointedAt ? std::optional(static_cast<Clue>(currentItem()))
                                          : m_pointedAt;
}

QRectF DialPanel::roomOfCards() const {
    QRectF room = m_layout.moves;
    if (m_cards.turning) {
        // The dial stands before them, and the row in the middle.
        const double dial = std::min(1.25 * room.height(), 0.3 * room.width());
        const double wanted = dial + (21 * em() * static_cast<double>(m_cards.cards.size()));
        room.adjust(dial + std::max(0.0, (room.width() - wanted) / 2), 0, 0, 0);
    }
    return room;
}

int DialPanel::partCount(PartId parent) const {
    if (m_variant != scene().variant || !scene().hasDials()) {
        return 0; // Between a new machine's arrival and `follow`.
    }
    if (parent.isWidget()) {
        return dialCount() + static_cast<int>(m_cards.cards.size());
    }
    return parent.item < dialCount() && parent.child < 0 && scene().hasOneMachine() &&
                   scene().mode == Mode::Play
               ? 2
               : 0;
}

Part DialPanel::part(PartId id) const {
    if (const int index = id.item - dialCount(); index >= 0) {
        const MoveCards::Card& card = m_cards.cards.at(index);
        return {
            m_cards.describe(card), {}, m_cards.placeOf(index, roomOfCards(), em()), card.isFramed};
    }
    const auto clue = static_cast<Clue>(id.item);
    const DialLayout::Cell& cell = m_layout.cells.at(id.item);
    const QString name = wordsOf(scene().setup()).clueName(clue);
    if (id.child < 0) {
        return {name + ", " + Names::withSign(qRound(scene().dial(clue))), {}, cell.whole};
    }
    const QRectF corner(cell.dial.left() + (id.child * 0.7 * cell.dial.width()),
                        cell.dial.top() + (0.7 * cell.dial.height()), 0.3 * cell.dial.width(),
                        0.3 * cell.dial.height());
    return {(id.child == 0 ? tr("Turn down: %1") : tr("Turn up: %1")).arg(name), {}, corner};
}

void DialPanel::setCurrentItem(int item) {
    SceneView::setCurrentItem(item);
    update();
}

void DialPanel::step(Clue clue, int by) {
    skipAhead();
    emit turned(clue, scene().brain->dials()[clue] + by, false);
}

void DialPanel::activate(PartId id) {
    if (id.child >= 0) {
        step(static_cast<Clue>(id.item), id.child == 0 ? -1 : 1);
    }
}

std::optional<Clue> DialPanel::dialAt(QPointF point) const {
    const auto item = itemAt(point);
    return item && *item < dialCount() ? std::optional(static_cast<Clue>(*item)) : std::nullopt;
}

void DialPanel::pointAt(std::optional<Clue> clue) {
    if (m_pointedAt != clue) {
        m_pointedAt = clue;
        setCursor(clue && scene().hasOneMachine() ? Qt::PointingHandCursor : Qt::ArrowCursor);
        update();
    }
}

void DialPanel::mousePressEvent(QMouseEvent* event) {
    const auto clue = dialAt(event->position());
    if (clue && event->button() == Qt::LeftButton) {
        m_grip = Grip{*clue, event->position(), m_pointedAt == clue};
        setCurrentItem(indexOf(*clue));
    }
    pointAt(clue);
}

void DialPanel::mouseMoveEvent(QMouseEvent* event) {
    if (!m_grip) {
        pointAt(dialAt(event->position()));
        return;
    }
    const DialShape dial(m_layout.cells.at(indexOf(m_grip->clue)).dial);
    m_grip->isDragged =
        m_grip->isDragged || (event->position() - m_grip->pressedAt).manhattanLength() >=
                                 QApplication::startDragDistance();
    const auto value = dial.valueToward(event->position());
    if (m_grip->isDragged && dial.square.contains(m_grip->pressedAt) && value &&
        *value != scene().brain->dials()[m_grip->clue]) {
        const Grip held = *m_grip;
        m_grip->hasTurned = true;
        emit turned(held.clue, *value, held.hasTurned);
    }
}

void DialPanel::mouseReleaseEvent(QMouseEvent* event) {
    const auto grip = std::exchange(m_grip, std::nullopt);
    if (!grip || !grip->wasLit || grip->hasTurned) {
        return;
    }
    if (const DialShape dial(m_layout.cells.at(indexOf(grip->clue)).dial);
        shrunk(dial.square, -0.1 * dial.radius).contains(event->position())) {
        step(grip->clue, dial.stepAt(event->position()));
    }
}

void DialPanel::wheelEvent(QWheelEvent* event) {
    if (const auto clue = dialAt(event->position())) {
        m_wheel += event->angleDelta().y();
        const int steps = m_wheel / QWheelEvent::DefaultDeltasPerStep;
        m_wheel -= steps * QWheelEvent::DefaultDeltasPerStep;
        step(*clue, steps);
    }
}

void DialPanel::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void DialPanel::keyPressEvent(QKeyEvent* event) {
    const QHash<int, int> steps{{Qt::Key_Plus, 1},
                                {Qt::Key_Equal, 1},
                                {Qt::Key_PageUp, 1},
                                {Qt::Key_Minus, -1},
                                {Qt::Key_PageDown, -1}};
    pointAt(std::nullopt);
    if (steps.contains(event->key()) && currentItem() >= 0 && currentItem() < dialCount()) {
        step(static_cast<Clue>(currentItem()), steps[event->key()]);
    } else {
        event->setAccepted(hasFocus() && handlePartKey(*event));
    }
}

void DialPanel::paintCell(QPainter& painter, Clue clue) const {
    const Theme& theme = Theme::current();
    const Setup& setup = scene().setup();
    const DialLayout::Cell& cell = m_layout.cells.at(indexOf(clue));
    const bool isLit = lit() == clue;
    paintGround(painter, cell.whole, isLit ? theme.goldCard : theme.card);
    if (isLit) {
        fillRounded(painter, shrunk(cell.whole, 1.5), 9, Qt::NoBrush, QPen(theme.focus, 3));
    }
    paintText(painter, cell.name, wordsOf(setup).clueName(clue),
              {1.1 * em(), theme.text, Qt::AlignCenter | Qt::TextWordWrap, true});
    if (!cell.picture.isNull()) {
        const QString key =
            cacheKey("clue picture", clue, setup.side, theme.id) + setup.variant->notation().name();
        paintCached(painter, key, shrunk(cell.picture, -2), [&](QPainter& canvas) {
            artOf(setup).paintClue(canvas, cell.picture, clue, setup.side, theme);
        });
    }
    paintDial(painter, DialShape(cell.dial), artOf(setup), clue, scene().dial(clue), theme);
}

void DialPanel::paintEvent(QPaintEvent* event) {
    if (partCount({}) == 0) {
        return;
    }
    QPainter painter(this);
    const Theme& theme = Theme::current();
    const bool isGolden = scene().brain->isUnbeatable() && !scene().showsConsequences();
    paintGround(painter, rect(), QColor(0x3B6877));
    paintGround(painter, shrunk(rect(), std::min(0.4 * em(), 0.0125 * height())).toRect(),
                isGolden ? theme.goldShelf : theme.shelf);
    for (const Clue clue : m_variant->family().clues()) {
        if (event->region().intersects(m_layout.cells.at(indexOf(clue)).whole.toAlignedRect())) {
            paintCell(painter, clue);
        }
    }
    paintText(painter, m_layout.title, m_cards.title,
              {1.05 * em(), theme.text, Qt::AlignCenter, true});

    const QRectF room = roomOfCards();
    if (const auto clue = m_cards.turning) {
        const double side = std::min(1.25 * room.height(), 0.3 * m_layout.moves.width());
        const QRectF place(room.left() - side, room.top(), 0.8 * side, room.height());
        paintDial(painter, DialShape(shrunk(place, 2).toRect()), artOf(scene().setup()), *clue,
                  scene().dial(*clue), theme);
    }
    const auto count = static_cast<int>(m_cards.cards.size());
    for (int index = 0; index < count; ++index) {
        // The robot adds them up one after another.
        const bool isAhead =
            scene().game.toMove() == scene().setup().side && scene().phase == Phase::Move;
        const bool hasSum = !isAhead && (scene().phase != Phase::Weigh ||
                                         scene().progress >= 0.7 * (index + 1) / count);
        MoveCards::Card card = m_cards.cards[index];
        card.isHighest =
            card.isHighest && (scene().phase != Phase::Weigh || scene().progress >= 0.8);
        m_cards.paint(painter, m_cards.placeOf(index, room, em()), card,
                      m_cards.turning ? std::nullopt : lit(), hasSum, em());
    }
    if (showsFocus() && currentItem() >= 0) {
        paintFocusRing(painter, itemRect(currentItem()), 9, theme);
    }
}

} // namespace hexapawn
