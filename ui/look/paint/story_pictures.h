#pragma once

#include "ui/look/paint/game_art.h"

#include <QCoreApplication>

namespace hexapawn {

/// A machine's story in pictures, for the first screen, the guide and the help.
class StoryPictures {
    Q_DECLARE_TR_FUNCTIONS(StoryPictures)

public:
    enum class Chapter : std::uint8_t {
        BeadIsPicked,
        PlayerWins,
        BeadGoes,
        BoxShrinks,
        LossCostsBeads,
        WinEarnsBeads,
        DialsScoreMoves,
        DialsTurn
    };

    static std::vector<Chapter> chaptersOf(const Setup& setup);
    /// The first with three kinds of bead, if there is one.
    static BoxId typicalBox(const BoxMap& map);
    static QString captionOf(Chapter chapter);
    /// `art` must be that of the set-up, and `rect` square.
    static void paint(QPainter& painter, const QRectF& rect, Chapter chapter, const Setup& setup,
                      const GameArt& art, const Theme& theme);
};

} // namespace hexapawn
