#pragma once

#include "ui/model/playback/analysis.h"
#include "ui/model/playback/guide.h"
#include "ui/model/playback/pace.h"

namespace hexapawn {

/// What the window is doing.
enum class Mode : std::uint8_t { Play, Past, Training };

/// A box that the machine has opened in this game.
struct UsedBox {
    BoxId box{};
    Symmetry labelling{};
    std::optional<Marker> picked;
};

using UsedBoxes = ShortList<UsedBox, maxPickedBeads>;

/// One frame: an event and how far it has got. Views paint this and keep no game of their own.
/// Whatever concerns boxes or beads needs a scene with a brain that has boxes.
struct Scene : Event {
    double progress = 1;
    Length length{};
    /// In hands-on mode, the guide and a hunt, the event does not start until the player says so.
    bool waitsForChore = false;
    Mode mode = Mode::Play;
    std::optional<Guide> guide{};
    /// The way to win whose flag the player is after.
    std::optional<Game> hunt{};
    /// The beads that have missed it, out of the box in play.
    std::vector<Marker> misses{};

    /// That of `brain`, and the one that was on show before it. Both have the same set-up.
    std::shared_ptr<const Analysis> analysis{};
    std::shared_ptr<const Analysis> former{};
    /// After a jump, such as an undo, boxes and flags go from the one to the other, from 0 to 1.
    double regrowth = 1;

    [[nodiscard]] const Setup& setup() const { return brain->setup(); }
    [[nodiscard]] const BoxMap& boxMap() const { return brain->boxMap(); }
    [[nodiscard]] Side playerSide() const { return other(setup().side); }
    /// The side that sits at the bottom of the board and of every label.
    [[nodiscard]] Side bottomSide() const { return hasOneMachine() ? playerSide() : Side::First; }
    /// The board that the box would stand for, if it were turned as the right one is to be.
    [[nodiscard]] PositionId labelAsRead(BoxId box) const;
    /// For the machine. The game must be over.
    [[nodiscard]] Value value() const { return game.valueFor(setup().side); }
    [[nodiscard]] PickedBeads pickedBeads() const { return boxMap().beadsPickedIn(game); }

    /// Where the game has got to.
    [[nodiscard]] const Node& node() const { return boxMap().node(boxMap().nodeOf(game)); }
    /// Where the board is. While a move is being made, that is still the node before.
    [[nodiscard]] NodeId nodeOnBoard() const;
    /// Where the machine chooses, during its turn.
    [[nodiscard]] const Node* nodeOfTurn() const;
    /// The same if it has boxes, of which that node's is lit up.
    [[nodiscard]] const Node* openNode() const { return hasDials() ? nullptr : nodeOfTurn(); }
    [[nodiscard]] UsedBoxes usedBoxes() const;

    /// The beads in the box as the player sees them.
    [[nodiscard]] int count(Bead bead) const;
    /// One that has gone, if there is one, since that has the most to tell.
    [[nodiscard]] Bead rarestBeadOf(BoxId box) const;
    /// From the end of a game until the one bead that is to blame for it has gone.
    [[nodiscard]] bool blamesOneBead() const {
        return isLearning() && lesson.size() == 1 && lesson[0].amount < 0;
    }
    /// The change whose bead is in the air.
    [[nodiscard]] std::optional<BeadChange> flying() const;
    /// Whether the bead picked from that box has gone back into it, or on its way to the jar.
    [[nodiscard]] bool hasClearedUp(BoxId box) const;
    /// Where the dial stands as the player sees it, which may be between two numbers.
    [[nodiscard]] double dial(Clue clue) const;
    /// Whether the lesson has opened a way to beat the machine that was shut before.
    [[nodiscard]] bool bringsBackWays() const;
    [[nodiscard]] Jar jar() const;
    /// With the game on the board, as soon as it has ended.
    [[nodiscard]] Score scoreAgainstPeople() const;

    // A cause comes before its effect: the bead leaves, its tray closes up, the boxes and branches
    // behind it go, and then the flags fall. Each runs from `former` at 0 to `analysis` at 1.
    /// The share of a `Learn` event that the bead is in the air.
    static constexpr double flightShare = 0.68;
    /// The share of the machine's `Move` before its piece sets off.
    static constexpr double reachShare = 0.35;
    [[nodiscard]] TrayChange tray(BoxId box) const;
    [[nodiscard]] double cutProgress() const;
    [[nodiscard]] double fallProgress() const;
    /// From 0 for a box in reach to 1 for one that has shut and shrunk.
    [[nodiscard]] double shutness(BoxId box) const;

    [[nodiscard]] std::optional<GuideStep> guideStep() const {
        return guide ? guide->stepFor(*this) : std::nullopt;
    }

    /// In hands-on mode: the box may be shaken, or the bead named that came out of a real one.
    [[nodiscard]] bool waitsForBead() const {
        return waitsForChore && phase == Phase::Shake && !guide;
    }
    /// The bead that came out leads off the hunted way, and may go back. Not under a rule by which
    /// the machine would learn from winning.
    [[nodiscard]] bool missesTheHunt() const;
    [[nodiscard]] bool waitsToShakeAgain() const {
        return waitsForChore && missesTheHunt() && guideStep() != GuideStep::TheBead;
    }
    /// The player is to find the box for the board.
    [[nodiscard]] bool waitsForBox() const {
        return waitsForChore && phase == Phase::FindBox && guideStep() != GuideStep::HowToWin;
    }
    [[nodiscard]] bool takesMoves() const {
        return mode == Mode::Play && phase == Phase::Ready && !isDuel();
    }
    [[nodiscard]] bool celebrates() const {
        return phase == Phase::Proof ||
               (phase == Phase::Over && brain->provedIn() == brain->games());
    }

private:
    /// How many of the lesson's changes are visible already although `brain` lacks them.
    [[nodiscard]] int changesMade() const { return phase == Phase::Learn ? change : 0; }
};

} // namespace hexapawn
