#include "core/formats/rule_text.h"

namespace hexapawn {

QString RuleText::of(MoveFault fault) {
    switch (fault) {
    case MoveFault::OffBoard:
        return tr("That square is not on the board.");
    case MoveFault::NoPawn:
        return tr("There is no pawn on that square.");
    case MoveFault::EnemyPawn:
        return tr("That pawn belongs to the other side.");
    case MoveFault::NotForward:
        return tr("Pawns only go forward, never sideways or back.");
    case MoveFault::TooFar:
        return tr("A pawn moves just one square at a time.");
    case MoveFault::Blocked:
        return tr("The way is blocked. Pawns only capture diagonally.");
    case MoveFault::NothingToCapture:
        return tr("A pawn only goes diagonally to capture.");
    case MoveFault::OwnPawn:
        return tr("A pawn cannot capture its own side.");
    }
    return {};
}

QString RuleText::of(Standstill standstill) {
    return standstill == Standstill::GameLimit
               ? tr("This brain has played 100,000 games, which is the limit.")
               : tr("All of the machine's first boxes are empty, so it can only resign.");
}

} // namespace hexapawn
