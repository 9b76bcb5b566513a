#include "ui/table/board/board_view.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/confetti.h"
#include "ui/look/paint/robot_painter.h"
#include "ui/look/words/scene_captions.h"
#include "ui/table/board/scene_board.h"

#include <QApplication>

#include <utility>

namespace hexapawn {

BoardView::BoardView(const Playback& playback, QWidget* parent)
    : SceneView(playback, QAccessible::Grouping, parent) {
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&playback, &Playback::changed, this, &BoardView::followPlayback);
    connect(&playback, &Playback::frameChanged, this, &BoardView::followPlayback);
    followPlayback();
}

const GameBoard& BoardView::board() const {
    return boardOf(m_state.variant);
}

void BoardView::followPlayback() {
    BoardState state = boardStateOf(playback());
    if (const Moves& moves = state.variant->graph().moves(state.position);
        m_isForCopying && moves.size() == 1) {
        state.arrows = {{moves[0]}};
    }
    const auto look = [this] { return std::tuple(m_state, m_hand, m_celebration); };
    const auto before = look();
    const bool isAnotherBoard = state.variant != m_state.variant || state.bottom != m_state.bottom;
    const bool isAnotherPosition = isAnotherBoard || state.position != m_state.position;
    if (isAnotherPosition || !state.takesMoves || scene().brain != m_brain) {
        m_hand.letGo();
        m_pressedAt.reset();
    }
    m_state = state;
    m_brain = scene().brain;
    const bool cheers =
        scene().phase == Phase::Ending && scene().mode == Mode::Play && scene().isPersonsWin();
    m_celebration =
        cheers || scene().phase == Phase::Proof ? std::optional(scene().progress) : std::nullopt;
    if (isAnotherBoard) {
        setAccessibleDescription(
            scene().isDuel() ? QString() : wordsOf({state.variant}).phrase(Phrase::WaysToMove));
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

int BoardView::partCount(PartId parent) const {
    return parent.isWidget() && m_state.variant != nullptr ? board().spotCount() : 0;
}

Part BoardView::part(PartId id) const {
    return board().spot(m_state, rect(), m_hand, id.item);
}

std::vector<SpotButton> BoardView::buttons() const {
    return board().buttons(m_state, rect(), m_hand);
}

QPointF BoardView::grip() const {
    // Whoever asks may have heard of the frame first.
    const BoardState state = boardStateOf(playback());
    const auto [from, to] = board().spotsOfLastMove(state);
    return between(itemRect(from).center(), itemRect(to).center(), eased(state.progress)) -
           QPointF(0, 0.26 * itemRect(to).height());
}

std::optional<int> BoardView::spotAt(QPointF point) const {
    for (const SpotButton& button : buttons()) {
        if (button.rect.contains(point)) {
            return button.spot;
        }
    }
    return itemAt(point);
}

void BoardView::activate(PartId id) {
    if (scene().phase == Phase::Over && scene().mode == Mode::Play && !scene().isDuel()) {
        emit newGameRequested();
    } else {
        choose(id.item);
    }
}

Attempt BoardView::attemptAt(int spot) const {
    Attempt own = board().attempt(m_state, m_hand, spot);
    if (!m_isForCopying || m_hand.picked || own.picked || own.move) {
        return own;
    }
    Moves arriving;
    for (int from = 0; from < board().spotCount(); ++from) {
        const Hand hand{board().attempt(m_state, {}, from).picked};
        if (const auto move =
                hand.picked ? board().attempt(m_state, hand, spot).move : std::nullopt) {
            arriving.append(*move);
        }
    }
    return arriving.size() == 1 ? Attempt{.move = arriving[0]} : own;
}

void BoardView::choose(int spot, bool isDropped) {
    if (!m_state.takesMoves) {
        return;
    }
    setCurrentItem(std::max(0, spot));
    const auto cannotPlay = m_brain ? m_brain->cannotPlay() : std::nullopt;
    const Attempt attempt =
        cannotPlay ? Attempt{.objection = SceneCaptions::cannotPlay(*cannotPlay)} : attemptAt(spot);
    m_hand.picked = attempt.picked;
    if (attempt.objection) {
        emit objected(*attempt.objection);
    } else if (attempt.move && isDropped) {
        emit moveDropped(*attempt.move);
    } else if (attempt.move) {
        emit moveChosen(*attempt.move);
    } else if (playback().remarkOf<Hint>() == nullptr) {
        emit objectionLifted();
    }
    partsChanged();
    update();
}

bool BoardView::countsAfterSkipping(QPointF point) const {
    // A click that skips may pick up a piece, but is never a move or a mistake.
    const auto spot = spotAt(point);
    return spot && m_state.takesMoves && board().attempt(m_state, {}, *spot).picked;
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    const auto spot = spotAt(event->position());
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
    const Attempt attempt = spot ? attemptAt(*spot) : Attempt();
    setCursor(attempt.move || (spot && attempt.picked == spot) ? Qt::PointingHandCursor
                                                               : Qt::ArrowCursor);
    if (const auto hovered = attempt.move ? spot : std::nullopt; m_hand.hovered != hovered) {
        m_hand.hovered = hovered;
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
    if (m_hand.hovered) {
        m_hand.hovered.reset();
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

void BoardView::paintCelebration(QPainter& painter, double progress) const {
    const QRectF square = fitted({1, 1}, rect());
    const bool isGreat = scene().phase == Phase::Proof || scene().isFirstWin();
    if (!playback().hasLessMotion()) {
        paintConfetti(painter, square, progress, isGreat ? 64 : 24);
    }
    if (isGreat) {
        paintBanner(painter, square, progress,
                    scene().phase == Phase::Proof ? tr("Unbeatable!") : tr("You win!"));
    }
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    board().paint(painter, rect(), m_state, m_hand);
    if (showsFocus()) {
        paintFocusRing(painter, shrunk(itemRect(currentItem()), 3), 6, Theme::current());
    }
    if (m_state.showsEnding && scene().hasOneMachine() && scene().value() == Value::Win) {
        // Where a flag marks the player's win.
        const QRectF spot = itemRect(board().spotsOfLastMove(m_state).second);
        const double radius = 0.075 * std::min(width(), height());
        QRectF badge = squareAround(
            spot.center() + QPointF(0.33 * spot.width(), -0.16 * spot.height()), radius);
        badge.moveRight(std::min<double>(badge.right(), width()));
        paintRobotBadge(painter, badge, Theme::current(), scene().setup().learner);
    }
    if (m_celebration) {
        paintCelebration(painter, *m_celebration);
    }
}

std::vector<SceneView::Sketch> BoardView::sketches() const {
    std::vector<Sketch> all;
    for (const QString& words : {tr("You win!"), tr("Unbeatable!")}) {
        all.emplace_back([=, this](QPainter& painter) {
            paintBanner(painter, fitted({1, 1}, rect()), 0.5, words);
        });
    }
    if (!scene().brain || scene().hasDials()) {
        return all;
    }
    // The arrows of the first boxes, whole and lost, are most of those that a game can show.
    constexpr int mostBoxes = 12;
    const BoxMap& map = scene().boxMap();
    for (int index = 0; index < std::min(mostBoxes, map.boxCount()); ++index) {
        for (const bool isLost : {false, true}) {
            const Box& box = map.box(static_cast<BoxId>(index));
            BoardState state{m_state.variant, m_state.bottom, box.label};
            for (int arrow = 0; arrow < box.arrows.size(); ++arrow) {
                state.arrows.push_back({box.arrows[arrow], static_cast<Marker>(arrow), isLost});
            }
            all.emplace_back([=, this](QPainter& painter) {
                boardOf(state.variant).paint(painter, rect(), state, m_hand);
            });
        }
    }
    return all;
}

} // namespace hexapawn
