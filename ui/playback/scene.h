#pragma once

#include "core/play/event.h"

namespace hexapawn {

/// What the window is doing.
enum class Mode : std::uint8_t { Play, Past, Training };

/// A box that the machine has opened in this game.
struct UsedBox {
    BoxId box{};
    Symmetry labelling{};
    std::optional<Marker> drawn;
};

using UsedBoxes = ShortList<UsedBox, maxDrawnBeads>;

/// One frame: an event and how far it has got. Views paint this and keep no game of their own.
struct Scene : Event {
    double progress = 1;
    /// In hands-on mode, the event does not start until the player has done it.
    bool waitsForChore = false;
    Mode mode = Mode::Play;

    [[nodiscard]] const Setup& setup() const { return brain->setup(); }
    [[nodiscard]] const BoxMap& boxMap() const { return brain->boxMap(); }
    [[nodiscard]] Side playerSide() const { return other(setup().side); }
    /// For the machine. The game must be over.
    [[nodiscard]] Value value() const { return game.valueFor(setup().side); }
    [[nodiscard]] DrawnBeads drawnBeads() const { return boxMap().beadsDrawnIn(game); }

    /// Where the game has got to.
    [[nodiscard]] const Node& node() const { return boxMap().node(boxMap().nodeOf(game)); }
    /// Where the board is. While a move is being made, that is still the node before.
    [[nodiscard]] NodeId nodeOnBoard() const;
    /// The node whose box is lit up, during the machine's turn.
    [[nodiscard]] const Node* openNode() const;
    [[nodiscard]] UsedBoxes usedBoxes() const;

    /// The beads in the box as the player sees them.
    [[nodiscard]] int count(Bead bead) const;
    /// The change whose bead is in the air.
    [[nodiscard]] std::optional<BeadChange> flying() const;
    /// Whether the bead drawn from that box has gone back into it, or on its way to the jar.
    [[nodiscard]] bool hasClearedUp(BoxId box) const;
    [[nodiscard]] Jar jar() const;
    /// With the game on the board, as soon as it has ended.
    [[nodiscard]] Score score() const;

    [[nodiscard]] bool takesMoves() const { return mode == Mode::Play && phase == Phase::Ready; }
    [[nodiscard]] bool celebrates() const {
        return phase == Phase::Proof ||
               (phase == Phase::Over && brain->provedIn() == brain->games());
    }

private:
    /// How many of the lesson's changes are visible already although `brain` lacks them.
    [[nodiscard]] int changesMade() const { return phase == Phase::Learn ? change : 0; }
};

} // namespace hexapawn
