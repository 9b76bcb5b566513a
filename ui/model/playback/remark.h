#pragma once

#include "core/play/training.h"
#include "ui/model/playback/icon.h"

#include <variant>

namespace hexapawn {

/// What the buttons below the board offer.
enum class Offer : std::uint8_t {
    Nothing,
    PlayAgain,
    Chore,
    Next,
    Challenges,
    Present,
    Guide,
    Secret,
    Hunt,
    NextFlag,
    ShakeAgain,
    PlayOn,
    StopHunt,
    SkipGuide
};

/// A bead that has gone.
struct LostMarker {
    Marker marker{};
    /// If so it is shown in the jar, and else crossed out.
    bool hasJustGone = false;
    bool operator==(const LostMarker&) const = default;
};

/// In a hunt: the beads that came out, and the one that leads to the flag.
struct MissedMarker {
    std::vector<Marker> drawn;
    Marker wanted{};
    bool operator==(const MissedMarker&) const = default;
};

/// Title and text together have at most twelve words, and no coordinates.
struct Caption {
    QString title;
    QString text;
    /// A side's piece, a bead, a clue or a line drawing.
    std::variant<Side, Marker, Clue, LostMarker, MissedMarker, Icon> picture = Side::First;
    Offer offer = Offer::Nothing;
    /// What the pictures show, for a screen reader.
    QString spoken{};
    /// For whoever does not want `offer`.
    Offer otherOffer = Offer::Nothing;

    [[nodiscard]] bool celebrates() const { return picture == decltype(picture)(Icon::Medal); }
    bool operator==(const Caption&) const = default;
};

struct Hint {
    /// The coach's choice, unless neither a win nor a draw is left.
    std::optional<Move> move;
    double chance = 0;
};

/// A box or bead that is not the one that the chore asks for.
struct WrongPick {
    BoxId box{};
    std::optional<Marker> marker;
};

struct HandsOnChosen {};

struct RobotNamed {};

struct DialTurnedByHand {
    Clue clue{};
    /// Of beating the machine.
    std::int64_t waysBefore = 0;
    /// The new dials could not have played the game that was on the board.
    bool endsTheGame = false;
};

/// The rule that an unbeatable machine's beads spell out, in a game that has one.
struct Secret {};

/// The scene's brain has just learned these games.
struct GamesImported {
    Score score;
};
struct GamesTrained {
    Score score;
    TrainingPlan plan;
    /// Not set if the user stopped the run.
    std::optional<TrainingEnd> end;
};

/// An answer to the player that stands in for the narrator's caption for a while.
using Remark = std::variant<Caption, Hint, WrongPick, HandsOnChosen, RobotNamed, DialTurnedByHand,
                            Secret, CannotPlay, GamesImported, GamesTrained>;

} // namespace hexapawn
