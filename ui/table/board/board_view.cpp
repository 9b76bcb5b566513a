#include "ui/table/board/board_view.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/confetti.h"
#include "ui/table/board/scene_board.h"

#include <QApplication>

#include <utility>

namespace hexapawn {

BoardView::BoardView(QWidget* parent) : PartsWidget(QAccessible::Grouping, parent) {
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

const GameBoard& BoardView::board() const {
    return boardOf(m_state.variant);
}

void BoardView::display(const BoardState& state, const Circumstances& circumstances) {
    const auto look = [this] { return std::tuple(m_state, m_hand, m_circumstances.celebration); };
    const auto before = look();
    const bool isAnotherBoard = state.variant != m_state.variant || state.bottom != m_state.bottom;
    const bool isAnotherPosition = isAnotherBoard || state.position != m_state.position;
    if (isAnotherPosition || !state.takesMoves || circumstances.brain != m_circumstances.brain) {
        m_hand.letGo();
        m_pressedAt.reset();
    }
    m_state = state;
    m_circumstances = circumstances;
    if (isAnotherBoard) {
        setAccessibleDescription(circumstances.isForOnlookers
                                     ? QString()
                                     : wordsOf({state.variant}).phrase(Phrase::WaysToMove));
        setCurrentItem(board().firstSpot(state.bottom));
    }
    if (const auto spot = isAnotherPosition ? board().nextSpot(state) : std::nullopt) {
        setCurrentItem(*spot);
    }
    if (look() != before) { // Most frames leave the board as it is.
        partsChanged();
        update();
    }
}

void BoardView::display(const Playback& playback) {
    display(boardStateOf(playback), circumstancesOf(playback));
}

void BoardView::follow(const Playback& playback) {
    const auto show = [this, &playback] { display(playback); };
    connect(&playback, &Playback::changed, this, show);
    connect(&playback, &Playback::frameChanged, this, show);
    show();
}

int BoardView::partCount(PartId parent) const {
    return parent.isWidget() && m_state.variant != nullptr ? board().spotCount() : 0;
}

Part BoardView::part(PartId id) const {
    return board().spot(m_state, rect(), m_hand, id.item);
}

std::vector<SpotButton> BoardView::buttons() const {
    return board().buttons(m_state, rect(), m_hand);
}

std::optional<int> BoardView::spotAt(QPointF point) const {
    for (const SpotButton& button : buttons()) {
        if (button.rect.contains(point)) {
            return button.spot;
        }
    }
    return itemAt(point);
}

bool BoardView::skipAhead() {
    const bool wasMoving = m_circumstances.isMoving;
    if (wasMoving) {
        emit skipRequested();
    }
    return wasMoving;
}

void BoardView::activate(PartId id) {
    if (skipAhead()) {
        return;
    }
    if (m_circumstances.offersNewGame) {
        emit newGameRequested();
    } else {
        choose(id.item);
    }
}

void BoardView::choose(int spot, bool isDropped) {
    if (!m_state.takesMoves) {
        return;
    }
    setCurrentItem(std::max(0, spot));
    const Attempt attempt = m_circumstances.refusal ? Attempt{.objection = m_circumstances.refusal}
                                                    : board().attempt(m_state, m_hand, spot);
    m_hand.picked = attempt.picked;
    if (attempt.objection) {
        emit objected(*attempt.objection);
    } else if (attempt.move && isDropped) {
        emit moveDropped(*attempt.move);
    } else if (attempt.move) {
        emit moveChosen(*attempt.move);
    } else if (!m_circumstances.keepsRemark) {
        emit objectionLifted();
    }
    partsChanged();
    update();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    const bool hasSkipped = skipAhead();
    const auto spot = spotAt(event->position());
    // A click that skips may pick up a piece, but is never a move or a mistake.
    if (hasSkipped && !(spot && m_state.takesMoves && board().attempt(m_state, {}, *spot).picked)) {
        return;
    }
    if (event->button() != Qt::LeftButton || !spot) {
        m_hand.letGo();
        update();
        return;
    }
    choose(*spot);
    if (m_hand.picked == spot) {
        m_pressedAt = event->position();
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (m_pressedAt && (m_hand.draggedTo || (event->position() - *m_pressedAt).manhattanLength() >=
                                                QApplication::startDragDistance())) {
        m_hand.draggedTo = event->position();
        update();
    }
    const auto spot = m_state.takesMoves ? spotAt(event->position()) : std::nullopt;
    const Attempt attempt = spot ? board().attempt(m_state, m_hand, *spot) : Attempt();
    setCursor(attempt.move || (spot && attempt.picked == spot) ? Qt::PointingHandCursor
                                                               : Qt::ArrowCursor);
    if (const auto hovered = attempt.move ? spot : std::nullopt;
        std::exchange(m_hand.hovered, hovered) != hovered) {
        update();
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasHeld = std::exchange(m_pressedAt, std::nullopt).has_value();
    m_hand.draggedTo.reset();
    if (const auto spot = spotAt(event->position());
        wasHeld && m_hand.picked && spot && spot != m_hand.picked) {
        choose(*spot, true);
    }
    update();
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    if (std::exchange(m_hand.hovered, std::nullopt)) {
        update();
    }
}

void BoardView::type(QChar character) {
    m_typed = m_typed.right(1) + character;
    if (character.isDigit()) {
        skipAhead();
        if (const auto spot = board().spotTyped(m_state, m_typed)) {
            choose(*spot);
        }
    }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_hand.picked) {
        m_hand.letGo();
        update();
    } else {
        event->setAccepted(handlePartKey(*event));
    }
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    board().paint(painter, rect(), m_state, m_hand);
    if (showsFocus()) {
        paintFocusRing(painter, shrunk(itemRect(currentItem()), 3), 6, Theme::current());
    }
    if (m_circumstances.celebration) {
        paintConfetti(painter, fitted({1, 1}, rect()), *m_circumstances.celebration,
                      tr("Unbeatable!"));
    }
}

} // namespace hexapawn
