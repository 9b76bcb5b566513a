#include "ui/games/hexapawn/rule_picture.h"

#include "ui/games/hexapawn/arrow_painter.h"
#include "ui/games/hexapawn/board_painter.h"
#include "ui/look/paint/signs.h"

namespace hexapawn::pawns {
namespace {

RulePicture withEveryMove(const QString& squares, const Options& options) {
    const Position position = Position::fromText(squares, options);
    return {position, position.legalMoves()};
}

/// A picture of the first of its moves, which wins.
RulePicture winning(RulePicture picture) {
    picture.moves.resize(1);
    picture.sign = RulePicture::Sign::Flag;
    picture.signAt = unpack(picture.moves.front()).to;
    return picture;
}

} // namespace

RulePicture RulePicture::ofStep(Reach step) {
    return withEveryMove(".../.../.W.", {.step = step});
}

RulePicture RulePicture::ofCapture(Reach capture) {
    const QStringList prey{"BBB", ".B.", "B.B", "BBB"};
    RulePicture picture = withEveryMove(
        ".../" + prey.at(static_cast<int>(capture)) + "/.W.",
        {.step = Reach::None, .capture = capture == Reach::None ? Reach::Both : capture});
    if (capture == Reach::None) {
        std::swap(picture.moves, picture.forbidden);
    }
    return picture;
}

RulePicture RulePicture::ofDuty(Options options) {
    const bool must = std::exchange(options.mustCapture, false);
    options.step = options.step == Reach::Slant ? Reach::Slant : Reach::Ahead;
    options.capture = options.capture == Reach::Ahead ? Reach::Ahead : Reach::Slant;
    // Where a pawn steps as it captures, it takes two pawns to show the choice.
    const bool isSlanted = options.capture == Reach::Slant;
    const QString squares = isSlanted ? ".../..B/.W." : ".../..B/W.W";
    RulePicture picture = withEveryMove(squares, options);
    if (must) {
        std::ranges::remove_copy_if(picture.moves, std::back_inserter(picture.forbidden),
                                    isCapture);
        std::erase_if(picture.moves, std::not_fn(isCapture));
    }
    return picture;
}

RulePicture RulePicture::ofRock(Reach step) {
    const bool isSlanted = step == Reach::Slant;
    return {.position = Position::fromText(isSlanted ? ".../..#/.W." : ".../.#./.W."),
            .forbidden = {pack({{1, 0}, {isSlanted ? 2 : 1, 1}})}};
}

RulePicture RulePicture::ofBeingBlocked(WhenBlocked fate) {
    return {.position = Position::fromText(".../###/.W."),
            .blocked = Square{1, 0},
            .sign = std::array{Sign::Cross, Sign::Flag, Sign::Draw}.at(static_cast<int>(fate)),
            .signAt = {2, 0}};
}

RulePicture RulePicture::ofFarSide(Reach step) {
    return winning(withEveryMove("..B/W../...", {.step = step}));
}

RulePicture RulePicture::ofBlocking(const Options& options) {
    const bool blocksHeadOn = options.step == Reach::Ahead && !allows(options.capture, false);
    RulePicture picture =
        winning(withEveryMove(blocksHeadOn ? ".B./.../.W." : "B../##./.WW", options));
    picture.blocked = Square{blocksHeadOn ? 1 : 0, 2};
    return picture;
}

RulePicture RulePicture::ofLastCapture(Reach capture) {
    return winning(withEveryMove(capture == Reach::Ahead ? ".../.B./.W." : ".../B../.W.",
                                 {.step = Reach::None, .capture = capture}));
}

RulePicture RulePicture::cropped() const {
    RulePicture picture = *this;
    picture.position = Position::fromText(QString::fromStdString(position.text()).section(u'/', 1));
    return picture;
}

void RulePicture::paint(QPainter& painter, const QRectF& room, const Theme& theme) const {
    const BoardSize size = position.size();
    const double margin = 0.025 * std::min(room.width(), room.height());
    const Grid grid{size, fitted(QSizeF(size.files, size.ranks), shrunk(room, margin))};
    fillRounded(painter, shrunk(grid.rect, -margin), 1.4 * margin, theme.frame);
    paintSquares(painter, grid, theme.lightSquare, theme.darkSquare);
    if (theme.isLineArt) {
        paintGridLines(painter, grid.rect, {size.files, size.ranks}, theme);
    }
    paintPieces(painter, grid, position, theme);
    for (const auto& [arrows, color] :
         {std::pair(&prospects, 0xFFFFFFU), std::pair(&threats, 0xE5402FU),
          std::pair(&moves, 0x22B463U)}) {
        for (const Move move : *arrows) {
            paintArrow(painter, grid.center(unpack(move).from), grid.center(unpack(move).to),
                       {.marker = std::nullopt, .weight = 1.2, .plainColor = color}, theme);
        }
    }
    for (const Move move : forbidden) {
        const QPointF from = grid.center(unpack(move).from);
        const QPointF to = grid.center(unpack(move).to);
        paintArrow(painter, from, to, {.marker = std::nullopt, .isLost = true, .weight = 1.2},
                   theme);
        paintCross(painter, between(from, to, unpack(move).isSlanted() ? 0.48 : 0.62),
                   0.17 * grid.cellSize(), theme.onBoard().bad);
    }
    if (blocked) {
        paintBarrier(painter, grid, *blocked, position.at(*blocked).value(), theme);
    }
    const QRectF cell = grid.cell(signAt);
    if (sign == Sign::Flag && moves.empty()) {
        paintFlag(painter, shrunk(cell, 0.1 * cell.width()), theme.onBoard());
    } else if (sign == Sign::Flag) {
        paintWinnersFlag(painter, cell, theme);
    } else if (sign == Sign::Cross) {
        paintCross(painter, cell.center(), 0.27 * cell.width(), theme.onBoard().bad);
    } else if (sign == Sign::Draw) {
        paintDrawSign(painter, cell.center(), 0.36 * cell.width(), theme.onBoard());
    }
}

} // namespace hexapawn::pawns
