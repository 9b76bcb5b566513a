#pragma once

#include "ui/model/playback/remark.h"
#include "ui/model/playback/scene.h"

#include <QStringList>

namespace hexapawn {

/// What the guide and the help show in pictures.
enum class Topic : std::uint8_t { Moving, Winning };

/// Sentences that every game has a version of.
enum class Phrase : std::uint8_t {
    RulesInBrief,
    HowToMove,
    FollowTheArrow,
    MovesInBrief, ///< With `FollowTheArrow`, at most twelve words.
    WaysToWin,
    TryAnotherOpening,
    WaysToMove,
    AboutVariants,
    AboutTheMachine,
    Origin, ///< One sentence for a visitor: what this machine is, and who invented it.
    BeadChooses,
    OneBeadIsGone,
    BeadsAreGone,
    Riddle, ///< Empty, unless the game has a secret.
    Secret,
    // For a label that is turned to match the board.
    ReadsBoxTurned,
    FindTurnedBox,
    SharesBoxWithImages,
    TwinIsBox, ///< With `%1` for its number.
    // For the kit.
    KitMaterials,   ///< With `%1` for the number of boxes.
    KitPreparation, ///< With `%1` for the machine's side.
    KitBoardTitle,
    KitSymmetryTitle,
    KitTurnedLabel
};

/// How one variant is spoken of, in the user's language.
class GameWords {
public:
    virtual ~GameWords() = default;

    [[nodiscard]] virtual QString gameName() const = 0;
    /// Short, and unlike that of any other variant of any game.
    [[nodiscard]] virtual QString variantName() const = 0;
    /// By the family's options: their names, and this variant's choices in plain words.
    [[nodiscard]] virtual QStringList optionNames() const { return {}; }
    [[nodiscard]] virtual QStringList choiceNames() const { return {}; }
    [[nodiscard]] virtual QString sideName(Side side) const = 0;
    [[nodiscard]] virtual QString moveName(Move move) const = 0;
    /// For someone who cannot see it.
    [[nodiscard]] virtual QString describe(PositionId position) const = 0;
    /// One sentence or two each.
    [[nodiscard]] virtual QStringList rules() const = 0;
    /// Empty if the game has no use for it.
    [[nodiscard]] virtual QString phrase(Phrase phrase) const = 0;

    /// A few words for each of the topic's pictures.
    [[nodiscard]] virtual QStringList examples(Topic topic) const = 0;

    /// What a move does if it has that clue, such as "takes a pawn".
    [[nodiscard]] virtual QString clueName(Clue clue) const = 0;

    /// The very first thing that the player on that side is told.
    [[nodiscard]] virtual QString invitation(Side side) const = 0;
    /// What follows that, where the board and the invitation do not tell the rules.
    [[nodiscard]] virtual QString briefing() const { return {}; }
    /// What the machine has just done, in a game where the board hardly shows it.
    [[nodiscard]] virtual QString report(Move /*move*/) const { return {}; }
    /// What a move has left, for someone who cannot see it, where that is quickly said.
    [[nodiscard]] virtual QString remainder(PositionId /*position*/) const { return {}; }
    /// Why the scene's game is over, unless by resigning.
    [[nodiscard]] virtual QString ending(const Scene& scene) const = 0;
    /// The same for onlookers, of the position in which it ended.
    [[nodiscard]] virtual QString endingAt(PositionId position) const = 0;
    /// Why that box is not the one for the scene's position.
    [[nodiscard]] virtual Caption mismatch(const Scene& scene, BoxId box) const = 0;

    // Empty in a game without symmetries.
    [[nodiscard]] virtual QString explain(BoxSet /*boxes*/) const { return {}; }
    /// Why a label has been turned, and how to do that with real boxes.
    [[nodiscard]] virtual QString whyTurned(BoxSet /*boxes*/) const { return {}; }
    [[nodiscard]] virtual QString howToTurn(BoxSet /*boxes*/) const { return {}; }
};

} // namespace hexapawn
