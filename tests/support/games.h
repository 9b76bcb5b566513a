#pragma once

#include "core/base/refusal.h"
#include "core/formats/brain_file.h"
#include "core/games/hexapawn/hexapawn.h"
#include "core/games/hexapawn/notation.h"
#include "core/play/session.h"
#include "core/play/training.h"
#include "core/written/written_game.h"
#include "tests/support/suite.h"

#include <QTest>

#include <stdexcept>

#define VERIFY_CONTAINS(text, part) QCOMPARE(hexapawn::test::partOrWhole(text, part), QString(part))

namespace hexapawn::test {

inline constexpr const char* shortWin = "a1-a2 b3-b2 c1-c2";
/// Its last box has one bead, so an earlier bead is blamed.
inline constexpr const char* longGame = "a1-a2 b3-b2 c1xb2 c3-c2 b1xc2 a3xb2 a2-a3";

/// For helpers, where `QVERIFY` would leave only the helper and let the test go on.
inline void require(bool holds, const QString& what) {
    if (!holds) {
        throw std::runtime_error("required: " + what.toStdString());
    }
}

/// So that a failed comparison shows the whole text.
inline QString partOrWhole(const QString& text, const QString& part) {
    return text.contains(part) ? part : text;
}

pawns::Square square(const QString& name);
pawns::PawnMove pawnMove(const QString& text);
Move moveFrom(const QString& text);
/// Of Hexapawn, on any board.
QString spelled(Move move);
QString spelled(const Game& game);
BoxId boxNumber(int number);
Bead beadFor(const BoxMap& map, int box, const QString& move);

/// A new machine after the written games.
Brain taught(const QString& games, const Setup& setup = {});
/// The same, if a person played them.
Brain played(const QString& games, const Setup& setup = {});
Brain trained(const Setup& setup, const TrainingPlan& plan, std::uint64_t seed);
inline Setup withDials(const Setup& setup = {}) {
    return setup.with(LearnerKind::Dials);
}
/// Such as `captures=1,edge=-2`.
Dials dialsOf(const QString& text, const Setup& setup = {});
/// A new machine whose dials a hand has set like that.
Brain turned(const Setup& setup, const QString& dials);

/// Where the beads differ from a new machine's, such as `1 b3-b2=0`.
QStringList changedBeads(const Machine& machine);

/// Every Hexapawn board, side, box set and rule.
std::vector<Setup> allSetups();
/// The same for some kinds of Nim, and noughts and crosses.
std::vector<Setup> setupsOfOtherGames();
/// From the keys of a link, such as `step=both&blocked=wins`.
const Variant* invented(const QString& keys);
/// A pawn game with that many squares at most. It may be too large, or over at once.
Choices randomPawnGame(Generator& chance, int mostSquares);
/// A seed with which a new classic machine gives the replies in `game`.
std::uint64_t seedFor(const QString& game, const Brain& brain = Brain());

/// The message of what `action` refuses, or nothing.
QString refusalOf(const std::function<void()>& action);

/// Everything that a brain file would hold, and the game on the board.
QByteArray stateOf(const Session& session);

QString dataFile(const QString& name);
QByteArray contentOf(const QString& path);
void writeFile(const QString& path, const QByteArray& content);

} // namespace hexapawn::test
