#include "core/games/hexapawn/pawn_clues.h"

namespace hexapawn::pawns {

QStringList clueKeywords() {
    return {"arrives", "captures",     "exposed",  "guarded",
            "blocks",  "lets-through", "free-run", "edge"};
}

Clues cluesOfMove(const Position& before, Move move) {
    const Side mover = before.toMove();
    const Square from = unpack(move).from;
    const Square to = unpack(move).to;
    const int ahead = to.rank - from.rank;
    const BoardSize size = before.size();
    const Position after = before.after({from, to});
    const auto stands = [&](Side side, Square square) {
        return size.contains(square) && after.at(square) == side;
    };

    bool isExposed = false;
    bool letsThrough = false;
    for (const Move reply : after.legalMoves()) {
        isExposed = isExposed || unpack(reply).to == to;
        letsThrough = letsThrough || after.after(unpack(reply)).hasReachedFarRank(other(mover));
    }
    bool isGuarded = false;
    bool runsFree = true;
    for (const int file : {to.file - 1, to.file, to.file + 1}) {
        isGuarded = isGuarded || (stands(mover, {file, from.rank}) &&
                                  allows(before.options().capture, file != to.file));
        for (int rank = to.rank + ahead; size.contains({to.file, rank}); rank += ahead) {
            runsFree = runsFree && !stands(other(mover), {file, rank});
        }
    }
    return Clues::holding({after.hasReachedFarRank(mover), isCapture(move), isExposed, isGuarded,
                           stands(other(mover), {to.file, to.rank + ahead}), letsThrough, runsFree,
                           to.file == 0 || to.file == size.files - 1});
}

} // namespace hexapawn::pawns
