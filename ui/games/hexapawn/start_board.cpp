#include "ui/games/hexapawn/start_board.h"

#include "ui/games/hexapawn/pawn_words.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/paint/signs.h"

#include <QMouseEvent>

namespace hexapawn::pawns {

StartBoard::StartBoard(QWidget* parent) : PartsWidget(QAccessible::Grouping, parent) {
    setAccessibleName(tr("The start"));
    setAccessibleDescription(tr("Choose a piece below the board, and then squares. On a square, "
                                "you can also type W, B, # for a rock, or Delete."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

void StartBoard::display(const Position& start) {
    m_start = start;
    m_grip.reset();
    partsChanged();
    update();
}

double StartBoard::trayHeight() const {
    return std::min(0.2 * height(), 0.24 * width());
}

Grid StartBoard::grid() const {
    return framedGrid(m_start.size(), white,
                      QRectF(rect()).adjusted(0, 0, 0, -trayHeight() - (0.5 * em())));
}

std::optional<Square> StartBoard::squareOf(std::optional<int> item) const {
    return item && *item < m_start.size().squares() ? std::optional(m_start.size().squareAt(*item))
                                                    : std::nullopt;
}

Piece StartBoard::pieceOf(int item) const {
    const auto square = squareOf(item);
    return square ? m_start.pieceAt(*square) : tray.at(item - m_start.size().squares());
}

int StartBoard::partCount(PartId parent) const {
    return parent.isWidget() ? m_start.size().squares() + static_cast<int>(tray.size()) : 0;
}

Part StartBoard::part(PartId id) const {
    const Piece piece = pieceOf(id.item);
    if (const auto square = squareOf(id.item)) {
        return {PawnWords::nameOf(*square, piece), {}, grid().cell(*square)};
    }
    const double gap = 0.3 * em();
    const double pitch = (width() + gap) / tray.size();
    return {QStringList{tr("Take away"), tr("White pawn"), tr("Black pawn"), tr("Rock")}.at(
                static_cast<int>(piece)),
            {},
            {(id.item - m_start.size().squares()) * pitch, height() - trayHeight(), pitch - gap,
             trayHeight()},
            piece == m_chosen};
}

void StartBoard::put(Square square, Piece piece) {
    Position start = m_start;
    start.put(square, piece);
    emit edited(start);
}

void StartBoard::activate(PartId id) {
    setCurrentItem(id.item);
    if (const auto square = squareOf(id.item)) {
        put(*square, pieceOf(id.item) == m_chosen ? Piece::None : m_chosen);
    } else {
        m_chosen = pieceOf(id.item);
        partsChanged();
    }
}

void StartBoard::mousePressEvent(QMouseEvent* event) {
    const auto item = itemAt(event->position());
    if (item && event->button() == Qt::LeftButton) {
        m_grip = Grip{*item};
    } else {
        event->ignore();
    }
}

void StartBoard::mouseMoveEvent(QMouseEvent* event) {
    if (m_grip && (m_grip->draggedTo || itemAt(event->position()) != m_grip->item)) {
        m_grip->draggedTo = event->position();
        update();
    }
}

void StartBoard::mouseReleaseEvent(QMouseEvent* event) {
    const auto grip = std::exchange(m_grip, std::nullopt);
    update();
    if (!grip) {
        return;
    }
    const auto target = itemAt(event->position());
    if (target == grip->item) {
        if (!grip->draggedTo) {
            activate({grip->item});
        }
        return;
    }
    const Piece piece = pieceOf(grip->item);
    const auto from = squareOf(grip->item);
    Position start = m_start;
    if (from) {
        start.put(*from, Piece::None);
    }
    // An empty square is nothing to carry.
    if (const auto to = squareOf(target); to && (!from || piece != Piece::None)) {
        start.put(*to, piece);
    }
    emit edited(start);
}

void StartBoard::keyPressEvent(QKeyEvent* event) {
    static const QMap<int, Piece> byKey{{Qt::Key_W, Piece::WhitePawn},
                                        {Qt::Key_B, Piece::BlackPawn},
                                        {Qt::Key_NumberSign, Piece::Rock},
                                        {Qt::Key_Delete, Piece::None},
                                        {Qt::Key_Backspace, Piece::None}};
    if (const auto square = squareOf(currentItem()); square && byKey.contains(event->key())) {
        put(*square, byKey[event->key()]);
    } else {
        event->setAccepted(handlePartKey(*event));
    }
}

void StartBoard::paintTray(QPainter& painter) const {
    const Theme& theme = Theme::current();
    for (int item = m_start.size().squares(); item < partCount({}); ++item) {
        const auto [name, description, rect, isChosen] = part({item});
        fillRounded(painter, shrunk(rect, 1.5), 12, isChosen ? theme.goldCard : theme.card,
                    isChosen ? QPen(theme.accent, 3) : QPen(theme.ghost, 1.2));
        const QRectF room = shrunk(rect, 0.07 * rect.height());
        const QRectF words = room.adjusted(0, 0.72 * room.height(), 0, 0);
        const QRectF cell = fitted({1, 1}, {room.topLeft(), words.topRight()}).toRect();
        fillRounded(painter, cell, 0.12 * cell.width(), theme.lightSquare);
        paintPiece(painter, pieceOf(item), cell, theme);
        if (pieceOf(item) == Piece::None) {
            paintCross(painter, cell.center(), 0.24 * cell.width());
        }
        paintText(painter, words, name, {em(), theme.text, Qt::AlignCenter, true});
    }
}

void StartBoard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    const Grid squares = grid();
    const bool isDragging = m_grip && m_grip->draggedTo;
    Position shown = m_start;
    if (const auto from = isDragging ? squareOf(m_grip->item) : std::nullopt) {
        shown.put(*from, Piece::None);
    }
    paintBoard(painter, squares, theme);
    paintPieces(painter, squares, shown, theme);
    paintTray(painter);
    if (isDragging) {
        paintPiece(painter, pieceOf(m_grip->item),
                   squareAround(*m_grip->draggedTo, squares.cellSize() / 2), theme);
    }
    if (showsFocus()) {
        paintFocusRing(painter, shrunk(itemRect(currentItem()), 3), 8, theme);
    }
}

} // namespace hexapawn::pawns
