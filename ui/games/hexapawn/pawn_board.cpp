#include "ui/games/hexapawn/pawn_board.h"

#include "core/games/hexapawn/notation.h"
#include "ui/games/hexapawn/arrow_painter.h"
#include "ui/games/hexapawn/pawn_words.h"
#include "ui/paint/confetti.h"
#include "ui/paint/signs.h"
#include "ui/text/narrator.h"

#include <QApplication>
#include <QMouseEvent>

namespace hexapawn::pawns {
namespace {

constexpr double arrowWeight = 0.72;
const QColor lastMoveTint(255, 214, 64, 80);
const QColor pickedTint(70, 170, 110, 130);
const QColor targetColor(18, 100, 58, 200);

} // namespace

PawnBoard::PawnBoard(const Playback& playback, QWidget* parent) : BoardView(playback, parent) {
    setAccessibleName(tr("Board"));
    setAccessibleDescription(tr("Choose a pawn and then a square with the arrow keys and Enter, or "
                                "type a move such as a1a2."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&playback, &Playback::changed, this, &PawnBoard::followPlayback);
    connect(&playback, &Playback::frameChanged, this, [this] {
        const Phase phase = scene().phase;
        if (scene().isMakingLastMove() || phase == Phase::FindBox || phase == Phase::TurnOver ||
            phase == Phase::Proof) {
            update();
        }
    });
    followPlayback();
}

BoardSize PawnBoard::board() const {
    return positionAt(*scene().setup().variant).size();
}

Grid PawnBoard::grid() const {
    return framedGrid(board(), scene().playerSide(), rect());
}

Position PawnBoard::position() const {
    const Scene& shown = scene();
    const bool hasArrived = shown.phase == Phase::Move && shown.progress >= 1;
    return positionAt(*shown.setup().variant, hasArrived
                                                  ? shown.game.position()
                                                  : shown.boxMap().position(shown.nodeOnBoard()));
}

bool PawnBoard::isTarget(Square square) const {
    return m_picked && !position().faultOf({*m_picked, square});
}

void PawnBoard::followPlayback() {
    const Scene& shown = scene();
    if (!m_pickedWithBrain || m_pickedWithBrain->setup() != shown.brain->setup()) {
        setCurrentItem(board().indexOf({0, shown.playerSide() == white ? 0 : board().ranks - 1}));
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

int PawnBoard::partCount(PartId parent) const {
    return parent.isWidget() ? board().squares() : 0;
}

Part PawnBoard::part(PartId id) const {
    const Square square = board().squareAt(id.item);
    QString name = tr("%1, empty");
    if (const auto pawn = position().at(square)) {
        name = pawn == white ? tr("%1, white pawn") : tr("%1, black pawn");
    }
    QString description = isTarget(square) ? tr("Your pawn can move here.") : QString();
    if (m_picked == square) {
        description = tr("You have picked up this pawn.");
    }
    return {name.arg(textOf(square)), description, grid().cell(square), m_picked == square};
}

void PawnBoard::activate(PartId id) {
    if (scene().phase == Phase::Over && scene().mode == Mode::Play) {
        emit newGameRequested();
    } else {
        choose(board().squareAt(id.item));
    }
}

void PawnBoard::choose(Square square) {
    if (!scene().takesMoves()) {
        return;
    }
    setCurrentItem(board().indexOf(square));
    if (!m_picked || position().at(square) == position().toMove()) {
        pickUp(square);
    } else if (isLegal({*m_picked, square})) {
        emit moveChosen(pack({*m_picked, square}));
    }
    partsChanged();
    update();
}

void PawnBoard::pickUp(Square square) {
    m_picked.reset();
    if (const auto standstill = scene().brain->standstill()) {
        emit objected(Narrator::standstill(*standstill));
        return;
    }
    if (position().at(square) != position().toMove()) {
        emit objected({scene().playerSide() == white ? tr("First click a white pawn")
                                                     : tr("First click a black pawn"),
                       {},
                       scene().playerSide()});
        return;
    }
    // A stuck pawn can be picked up too, so that trying to move it gets the exact reason.
    m_picked = square;
    if (std::ranges::none_of(position().legalMoves(),
                             [&](Move move) { return unpack(move).from == square; })) {
        emit objected(
            Caption{tr("That pawn is stuck"), tr("Try another one."), scene().playerSide()});
    } else if (playback().remarkOf<Hint>() == nullptr) { // A hint stays while it is followed.
        emit objectionLifted();
    }
}

bool PawnBoard::isLegal(PawnMove move) {
    const auto fault = position().faultOf(move);
    if (fault) {
        emit objected(
            Caption{tr("Not that way"), PawnNotation::explain(*fault), scene().playerSide()});
    }
    return !fault;
}

bool PawnBoard::countsAfterSkipping(QPointF point) const {
    // Such a click may pick up a pawn, but is never a mistake.
    const auto square = grid().squareAt(point);
    return square && position().at(*square) == position().toMove();
}

void PawnBoard::mousePressEvent(QMouseEvent* event) {
    const auto square = grid().squareAt(event->position());
    if (event->button() != Qt::LeftButton || !square) {
        m_picked.reset();
        update();
        return;
    }
    choose(*square);
    if (m_picked == square) {
        m_pressedAt = event->position();
    }
}

void PawnBoard::mouseMoveEvent(QMouseEvent* event) {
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

void PawnBoard::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasHeld = std::exchange(m_pressedAt, std::nullopt).has_value();
    m_draggedTo.reset();
    const auto square = grid().squareAt(event->position());
    if (wasHeld && m_picked && square && square != m_picked && isLegal({*m_picked, *square})) {
        emit moveDropped(pack({*m_picked, *square}));
    }
    update();
}

void PawnBoard::type(QChar character) {
    if (character >= u'a' && character <= u'e') {
        m_typedFile = character.unicode() - u'a';
    } else if (m_typedFile && character.isDigit()) {
        const Square square{*m_typedFile, character.digitValue() - 1};
        m_typedFile.reset();
        skipAhead();
        if (board().contains(square)) {
            choose(square);
        }
    }
}

void PawnBoard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && m_picked) {
        m_picked.reset();
        update();
    } else {
        event->setAccepted(handlePartKey(*event));
    }
}

void PawnBoard::paintMarks(QPainter& painter, const Grid& grid) const {
    const Scene& shown = scene();
    const Line& moves = shown.game.moves();
    if (const int made = moves.size() - (shown.phase == Phase::DrawBead ? 1 : 0); made > 0) {
        painter.fillRect(grid.cell(unpack(moves[made - 1]).from), lastMoveTint);
        painter.fillRect(grid.cell(unpack(moves[made - 1]).to), lastMoveTint);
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
    if (const auto* pick = playback().remarkOf<WrongPick>();
        pick != nullptr && shown.phase == Phase::FindBox) {
        for (const Square square : mismatchedSquares(shown, pick->box)) {
            fillRounded(painter, shrunk(grid.cell(square), 0.05 * cell), 0.15 * cell, Qt::NoBrush,
                        QPen(Theme::light().bad, 0.05 * cell));
        }
    }
}

void PawnBoard::paintPawns(QPainter& painter, const Grid& grid) const {
    const Scene& shown = scene();
    const Position pawns = position();
    std::optional<PawnMove> gliding;
    if (shown.phase == Phase::Move && shown.progress < 1) {
        gliding = unpack(shown.game.moves().back());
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

void PawnBoard::paintAdvice(QPainter& painter, const Grid& grid) const {
    const auto paintMove = [&](Move move, bool isHopeless) {
        paintArrow(painter, grid.center(unpack(move).from), grid.center(unpack(move).to),
                   {.marker = std::nullopt, .isLost = isHopeless, .weight = arrowWeight},
                   Theme::current());
    };
    if (scene().takesMoves() && scene().game.turns() == 0) {
        for (const Move move : scene().hopelessOpenings()) {
            paintMove(move, true);
        }
    }
    const auto* hint = playback().remarkOf<Hint>();
    if (const auto move = hint != nullptr ? hint->move : scene().suggestion()) {
        paintMove(*move, false);
        if (scene().guideStep() == GuideStep::HowToMove) {
            const PawnMove shown = unpack(*move);
            paintPointer(painter,
                         grid.center(m_picked == shown.from ? shown.to : shown.from) +
                             (QPointF(0.14, 0.05) * grid.cellSize()),
                         0.45 * grid.cellSize());
        }
    }
}

void PawnBoard::paintEnding(QPainter& painter, const Grid& grid) const {
    const Scene& shown = scene();
    if (!shown.showsResult() || !shown.game.isOver() || shown.game.resigned()) {
        return;
    }
    const Position pawns = position();
    for (int index = 0; index < grid.board.squares(); ++index) {
        const Square square = grid.board.squareAt(index);
        if (pawns.at(square) == pawns.toMove() && pawns.ending() == Ending::Blocked) {
            paintBarrier(painter, grid, square, pawns.toMove());
        }
    }
    if (shown.value() == Value::Loss) {
        paintWinnersFlag(painter, grid.cell(unpack(shown.game.moves().back()).to));
    }
}

void PawnBoard::paintArrows(QPainter& painter, const Grid& grid) const {
    const Scene& shown = scene();
    const PainterScope scope(painter);
    const Node* node = shown.openNode();
    if (node == nullptr || shown.phase == Phase::PutBack ||
        (node->labelling == mirror && shown.phase == Phase::FindBox)) {
        return;
    }
    // They fade in once the label matches the board; after the draw, only the chosen one stays.
    const std::span moves(node->moves.data(), node->branches);
    for (const Bead bead : shown.boxMap().beadsOf(node->box)) {
        const Move move = moves[indexOf(bead.marker)];
        const bool chosen = shown.isMakingLastMove() && shown.game.moves().back() == move;
        double opacity = 1;
        if (shown.phase == Phase::FindBox || shown.phase == Phase::TurnOver) {
            opacity = eased((shown.progress - 0.3) / 0.5);
        } else if (shown.phase == Phase::DrawBead && !chosen) {
            opacity = 1 - (0.7 * eased(2 * shown.progress));
        } else if (shown.phase == Phase::Move) {
            opacity = (chosen ? 1 : 0.3) * (1 - eased(2 * shown.progress));
        }
        painter.setOpacity(opacity);
        paintArrow(painter, grid.center(unpack(move).from), grid.center(unpack(move).to),
                   {bead.marker, shown.count(bead) == 0, isCrossed(move, moves), arrowWeight},
                   Theme::current());
    }
}

void PawnBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    const Grid squares = grid();
    paintBoard(painter, squares, theme);
    paintMarks(painter, squares);
    paintPawns(painter, squares);
    paintArrows(painter, squares);
    paintAdvice(painter, squares);
    paintEnding(painter, squares);
    if (showsFocus()) {
        paintFocusRing(painter, shrunk(itemRect(currentItem()), 3), 6, theme);
    }
    if (scene().phase == Phase::Proof) {
        paintConfetti(painter, frameAround(squares), scene().progress, tr("Unbeatable!"));
    }
}

} // namespace hexapawn::pawns
