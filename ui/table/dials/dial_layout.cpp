#include "ui/table/dials/dial_layout.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/panel_layout.h"

namespace hexapawn {
namespace {

constexpr double shareOfDials = 0.58;

DialLayout::Cell dialCellIn(const QRectF& place, double em) {
    const double gap = std::min(0.2 * em, 0.03 * place.width());
    DialLayout::Cell cell{shrunk(place, gap).toRect(), {}, {}, {}};
    QRectF rest = shrunk(cell.whole, gap);
    const int lines = rest.width() < 9 * em ? 2 : 1;
    cell.name = {rest.topLeft(),
                 QSizeF(rest.width(), std::min(1.4 * em, 0.17 * rest.height()) * lines)};
    rest.setTop(cell.name.bottom() + gap);
    cell.dial = rest;
    if (rest.width() > 1.45 * rest.height()) {
        cell.dial.setLeft(rest.left() + (0.45 * rest.width()));
        cell.picture = {rest.topLeft(), cell.dial.bottomLeft()};
    } else if (rest.height() > 1.45 * rest.width()) {
        cell.dial.setTop(rest.top() + (0.43 * rest.height()));
        cell.picture = {rest.topLeft(), cell.dial.topRight()};
    }
    if (!cell.picture.isNull()) {
        cell.picture = fitted({1, 1}, shrunk(cell.picture, gap)).toRect();
    }
    cell.dial = fitted({1, 1}, cell.dial).toRect();
    return cell;
}

} // namespace

DialLayout::DialLayout(const QRectF& room, int dials, double em) {
    const double height = shareOfDials * room.height();
    double best = 0;
    for (int rows = 1; rows <= 4; ++rows) {
        const int columns = piecesFor(dials, rows);
        const QSizeF size(room.width() / columns, height / rows);
        std::vector<Cell> tried;
        for (int index = 0; index < dials; ++index) {
            const int row = index / columns;
            tried.push_back(dialCellIn(
                {room.topLeft() + QPointF((index % columns) * size.width(), row * size.height()),
                 size},
                em));
        }
        // A picture is worth a somewhat smaller dial.
        const double worth = tried.front().dial.width() + (0.4 * tried.front().picture.width());
        if (cells.empty() || (worth > best && rows * columns == dials)) {
            best = worth;
            cells = std::move(tried);
        }
    }
    title = {room.left(), room.top() + height, room.width(),
             std::min(1.7 * em, 0.07 * room.height())};
    moves = {title.bottomLeft(), room.bottomRight()};
}

} // namespace hexapawn
