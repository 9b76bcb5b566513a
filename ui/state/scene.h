#pragma once

#include "core/session.h"

namespace hexapawn {

enum class Mode : std::uint8_t { Play, Past, Training };

/// A box that the machine has opened in this game.
struct UsedBox {
    BoxId box{};
    bool mirrored = false;
    std::optional<Marker> drawn;
};

using UsedBoxes = ShortList<UsedBox, maxDraws>;

/// One frame: an event and how far it has got. Widgets paint this and keep no game of their own.
struct Scene : Event {
    double progress = 1;
    /// In hands-on mode, the event does not start until the player has done it.
    bool waitsForChore = false;
    Mode mode = Mode::Play;

    [[nodiscard]] const PlayTable& table() const { return brain->table(); }
    [[nodiscard]] Side humanSide() const { return other(table().machineSide()); }
    /// Where the pawns stand. While one glides, that is still the position before.
    [[nodiscard]] NodeId nodeOnBoard() const;
    /// The node whose box is lit up, during the machine's turn.
    [[nodiscard]] const Node* openNode() const;
    [[nodiscard]] UsedBoxes usedBoxes() const;

    /// How many of the lesson's changes are visible already although `brain` lacks them.
    [[nodiscard]] int changesMade() const;
    /// The beads in the box as the player sees them.
    [[nodiscard]] int count(Bead bead) const;
    /// The change whose bead is in the air.
    [[nodiscard]] std::optional<BeadChange> flying() const;
    [[nodiscard]] Jar jar() const;

    [[nodiscard]] bool takesMoves() const { return mode == Mode::Play && phase == Phase::Ready; }
    [[nodiscard]] bool celebrates() const {
        return phase == Phase::Proof ||
               (phase == Phase::Over && brain->provedIn() == brain->games());
    }
};

} // namespace hexapawn
