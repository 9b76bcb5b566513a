#pragma once

#include "ui/playback/remark.h"
#include "ui/playback/scene.h"

#include <QStringList>

namespace hexapawn {

/// What the guide and the help show in pictures.
enum class Topic : std::uint8_t { Moving, Winning };

/// Sentences that every game has a version of.
enum class Phrase : std::uint8_t {
    RulesInBrief,
    HowToMove,
    FollowTheArrow,
    WaysToWin,
    TryAnotherOpening,
    WaysToMove,
    AboutVariants,
    // For a label that is turned to match the board.
    ReadsBoxTurned,
    FindTurnedBox,
    SharesBoxWithImages,
    TwinIsBox, ///< With `%1` for its number.
    ClassicReading,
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

    [[nodiscard]] virtual QString variantName() const = 0;
    /// In words that need no explaining.
    [[nodiscard]] virtual QString plainVariantName() const = 0;
    [[nodiscard]] virtual QString sideName(Side side) const = 0;
    [[nodiscard]] virtual QString moveName(Move move) const = 0;
    /// For someone who cannot see it.
    [[nodiscard]] virtual QString describe(PositionId position) const = 0;
    /// One sentence or two each.
    [[nodiscard]] virtual QStringList rules() const = 0;
    [[nodiscard]] virtual QString phrase(Phrase phrase) const = 0;

    /// A few words for each of the topic's pictures.
    [[nodiscard]] virtual QStringList examples(Topic topic) const = 0;

    /// The very first thing that the player on that side is told.
    [[nodiscard]] virtual QString invitation(Side side) const = 0;
    /// Why the scene's game is over, unless by resigning.
    [[nodiscard]] virtual QString ending(const Scene& scene) const = 0;
    /// Why that box is not the one for the scene's position.
    [[nodiscard]] virtual Caption mismatch(const Scene& scene, BoxId box) const = 0;

    [[nodiscard]] virtual QString explain(BoxSet boxes) const = 0;
    /// Why a label has been turned, and how to do that with real boxes.
    [[nodiscard]] virtual QString whyTurned(BoxSet boxes) const = 0;
    [[nodiscard]] virtual QString howToTurn(BoxSet boxes) const = 0;
};

} // namespace hexapawn
