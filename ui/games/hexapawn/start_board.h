#pragma once

#include "ui/games/hexapawn/board_painter.h"
#include "ui/look/views/parts_widget.h"

namespace hexapawn::pawns {

/// A board on which pieces are set out, above a tray that has one of each. Its parts are the
/// squares in reading order, and then the tray's pieces.
class StartBoard : public PartsWidget {
    Q_OBJECT

public:
    explicit StartBoard(QWidget* parent);

    void display(const Position& start);

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;

signals:
    void edited(const hexapawn::pawns::Position& start);

protected:
    void activate(PartId id) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr std::array tray{Piece::WhitePawn, Piece::BlackPawn, Piece::Rock, Piece::None};

    struct Grip {
        int item = 0;
        /// Once the pointer has left that item.
        std::optional<QPointF> draggedTo{};
    };

    [[nodiscard]] double trayHeight() const;
    [[nodiscard]] Grid grid() const;
    [[nodiscard]] std::optional<Square> squareOf(std::optional<int> item) const;
    [[nodiscard]] Piece pieceOf(int item) const;
    void put(Square square, Piece piece);
    void paintTray(QPainter& painter) const;

    Position m_start;
    Piece m_chosen = Piece::Rock;
    std::optional<Grip> m_grip;
};

} // namespace hexapawn::pawns
