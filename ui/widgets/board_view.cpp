#include "ui/widgets/board_view.h"

#include "core/formats/rule_text.h"
#include "ui/paint/bead_painter.h"
#include "ui/paint/confetti.h"

#include <QApplication>
#include <QMouseEvent>

namespace hexapawn {
namespace {

const QColor lastMoveTint(255, 214, 64, 80);
const QColor pickedTint(70, 170, 110, 130);
const QColor targetColor(18, 100, 58, 200);

} // namespace

BoardView::BoardView(Workspace& workspace, QWidget* parent)
    : PartsWidget(QAccessible::Grouping, parent), m_workspace(workspace) {
    setAccessibleName(tr("Board"));
    setAccessibleDescription(tr("Choose a pawn and then a square with the arrow keys and Enter, or "
                                "type a move such as a1a2."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&workspace.stage, &Stage::changed, this, &BoardView::followStage);
    connect(&workspace.stage, &Stage::frameChanged, this, [this] {
        const Phase phase = scene().phase;
        if (phase != Phase::Shake && phase != Phase::Learn && phase != Phase::Over) {
            update();
        }
    });
    followStage();
}

Grid BoardView::grid() const {
    return framedGrid(scene().brain->setup(), rect());
}

const Position& BoardView::position() const {
    const Scene& shown = scene();
    const bool hasArrived = shown.phase == Phase::Move && shown.progress >= 1;
    return shown.table().position(hasArrived ? shown.game.node() : shown.nodeOnBoard());
}

bool BoardView::isTarget(Square square) const {
    return m_picked && !position().faultOf({*m_picked, square});
}

void BoardView::followStage() {
    const Scene& shown = scene();
    if (!m_pickedWithBrain || m_pickedWithBrain->setup() != shown.brain->setup()) {
        const BoardSize board = shown.table().board();
        setCurrentItem(
            board.indexOf({0, shown.table().machineSide() == Side::Black ? 0 : board.ranks - 1}));
    }
    if (!shown.takesMoves() || shown.game != m_pickedInGame || shown.brain != m_pickedWithBrain) {
        m_picked.reset();
        m_pressedAt.reset();
        m_draggedTo.reset();
    }
    m_pickedInGame = shown.game;
    m_pickedWithBrain = shown.brain;
    partsChanged();
    update();
}

int BoardView::partCount(PartId parent) const {
    return parent.isWidget() ? scene().table().board().squares() : 0;
}

Part BoardView::part(PartId id) const {
    const Square square = scene().table().board().squareAt(id.item);
    QString name = tr("%1, empty");
    if (const auto pawn = position().at(square)) {
        name = pawn == Side::White ? tr("%1, white pawn") : tr("%1, black pawn");
    }
    QString description = isTarget(square) ? tr("Your pawn can move here.") : QString();
    if (m_picked == square) {
        description = tr("You have picked up this pawn.");
    }
    return {name.arg(textOf(square)), description, grid().cell(square), m_picked == square};
}

void BoardView::activate(PartId id) {
    if (m_workspace.stage.isMoving()) {
        m_workspace.stage.skip();
    } else if (scene().phase == Phase::Over && scene().mode == Mode::Play) {
        m_workspace.player.newGame();
    } else {
        choose(scene().table().board().squareAt(id.item));
    }
}

void BoardView::choose(Square square) {
    if (!scene().takesMoves()) {
        return;
    }
    setCurrentItem(scene().table().board().indexOf(square));
    if (m_picked && position().at(square) != position().toMove()) {
        m_workspace.player.move({*m_picked, square});
    } else {
        m_picked = m_workspace.player.pickUp(square) ? std::optional(square) : std::nullopt;
    }
    partsChanged();
    update();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    const bool wasMoving = m_workspace.stage.isMoving();
    m_workspace.stage.skip();
    const auto square = grid().squareAt(event->position());
    if (event->button() != Qt::LeftButton || !square) {
        m_picked.reset();
        update();
        return;
    }
    // A click that skips ahead may also pick up a pawn, but is never a mistake.
    if (!wasMoving || position().at(*square) == position().toMove()) {
        choose(*square);
    }
    if (m_picked == square) {
        m_pressedAt = event->position();
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (m_pressedAt && (m_draggedTo || (event->position() - *m_pressedAt).manhattanLength() >=
                                           QApplication::startDragDistance())) {
        m_draggedTo = event->position();
        update();
    }
    const auto square = grid().squareAt(event->position());
    const bool invites = scene().takesMoves() && square &&
                         (position().at(*square) == position().toMove() || isTarget(*square));
    setCursor(invites ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasHeld = std::exchange(m_pressedAt, std::nullopt).has_value();
    m_draggedTo.reset();
    const auto square = grid().squareAt(event->position());
    if (wasHeld && m_picked && square && square != m_picked &&
        m_workspace.player.move({*m_picked, *square}) && scene().phase == Phase::Move) {
        m_workspace.stage.skipEvent(); // The hand has made this move already.
    }
    update();
}

void BoardView::typeSquare(QChar character) {
    if (character >= u'a' && character <= u'e') {
        m_typedFile = character.unicode() - u'a';
    } else if (m_typedFile && character.isDigit()) {
        const Square square{*m_typedFile, character.digitValue() - 1};
        m_typedFile.reset();
        m_workspace.stage.skip();
        if (scene().table().board().contains(square)) {
            choose(square);
        }
    }
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_picked) {
        m_picked.reset();
        update();
    } else if (!handlePartKey(*event)) {
        if (event->text().size() == 1) {
            typeSquare(event->text().at(0).toLower());
        }
        event->ignore();
    }
}

void BoardView::paintMarks(QPainter& painter, const Grid& grid) const {
    const Scene& shown = scene();
    const auto moves = shown.game.moves(shown.table());
    if (const int made = moves.size() - (shown.phase == Phase::Draw ? 1 : 0); made > 0) {
        painter.fillRect(grid.cell(moves[made - 1].from), lastMoveTint);
        painter.fillRect(grid.cell(moves[made - 1].to), lastMoveTint);
    }
    const double cell = grid.cellSize();
    if (m_picked) {
        painter.fillRect(grid.cell(*m_picked), pickedTint);
    }
    for (int index = 0; index < grid.board.squares(); ++index) {
        const Square square = grid.board.squareAt(index);
        if (isTarget(square) && position().at(square)) {
            fillRounded(painter, shrunk(grid.cell(square), 0.05 * cell), 0.2 * cell, pickedTint,
                        QPen(targetColor, 0.05 * cell));
        } else if (isTarget(square)) {
            fillRounded(painter, squareAround(grid.center(square), 0.15 * cell), cell, targetColor);
        }
    }
    if (const auto& remark = m_workspace.stage.remark()) {
        for (const Square square : remark->differences) {
            fillRounded(painter, shrunk(grid.cell(square), 0.05 * cell), 0.15 * cell, Qt::NoBrush,
                        QPen(Theme::light().bad, 0.05 * cell));
        }
    }
}

void BoardView::paintPawns(QPainter& painter, const Grid& grid) const {
    const Scene& shown = scene();
    const Position& pawns = position();
    std::optional<Move> gliding;
    if (shown.phase == Phase::Move && shown.progress < 1) {
        gliding = shown.game.moves(shown.table()).back();
    }
    for (int index = 0; index < grid.board.squares(); ++index) {
        const Square square = grid.board.squareAt(index);
        const auto pawn = pawns.at(square);
        if (!pawn || (gliding && gliding->from == square)) {
            continue;
        }
        const PainterScope scope(painter);
        if (gliding && gliding->to == square) {
            painter.setOpacity(1 - eased((shown.progress - 0.4) / 0.6));
        } else if (m_draggedTo && m_picked == square) {
            painter.setOpacity(0.25);
        }
        paintPawn(painter, *pawn, grid.cell(square), Theme::current());
    }
    std::optional<QPointF> lifted = m_draggedTo;
    if (gliding) {
        lifted =
            between(grid.center(gliding->from), grid.center(gliding->to), eased(shown.progress));
    }
    if (lifted) {
        paintPawn(painter, pawns.toMove(), squareAround(*lifted, grid.cellSize() / 2),
                  Theme::current());
    }
}

void BoardView::paintArrows(QPainter& painter, const Grid& grid) const {
    constexpr double weight = 0.72;
    const Scene& shown = scene();
    const PainterScope scope(painter);
    if (const auto& remark = m_workspace.stage.remark(); remark && remark->hint) {
        paintArrow(painter, grid.center(remark->hint->from), grid.center(remark->hint->to),
                   {.marker = std::nullopt, .weight = weight}, Theme::current());
    }
    const Node* node = shown.openNode();
    if (node == nullptr || (node->mirrored && shown.phase == Phase::FindBox)) {
        return;
    }
    // They fade in once the label matches the board; after the draw, only the chosen one stays.
    const Moves moves = shown.table().moves(shown.nodeOnBoard());
    for (const Bead bead : shown.table().beadsOf(node->box)) {
        const bool chosen = shown.phase >= Phase::Draw &&
                            shown.game.choiceAt(shown.game.turns() - 1) == indexOf(bead.marker);
        double opacity = 1;
        if (shown.phase < Phase::Shake) {
            opacity = eased((shown.progress - 0.3) / 0.5);
        } else if (shown.phase == Phase::Draw && !chosen) {
            opacity = 1 - (0.7 * eased(2 * shown.progress));
        } else if (shown.phase == Phase::Move) {
            opacity = (chosen ? 1 : 0.3) * (1 - eased(2 * shown.progress));
        }
        painter.setOpacity(opacity);
        const Move move = moves[indexOf(bead.marker)];
        paintArrow(painter, grid.center(move.from), grid.center(move.to),
                   {bead.marker, shown.count(bead) == 0, isCrossed(move, moves), weight},
                   Theme::current());
    }
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    const Grid squares = grid();
    paintBoard(painter, squares, theme);
    paintMarks(painter, squares);
    paintPawns(painter, squares);
    paintArrows(painter, squares);
    if (showsFocus()) {
        paintFocusRing(painter, shrunk(itemRect(currentItem()), 3), 6, theme);
    }
    if (scene().phase == Phase::Proof) {
        paintConfetti(painter, frameAround(squares), scene().progress, tr("Unbeatable!"));
    }
}

} // namespace hexapawn
