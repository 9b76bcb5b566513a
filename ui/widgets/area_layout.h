#pragma once

#include <QRect>

namespace hexapawn {

/// Where the parts of the play area go. Sizes follow the window and the font, never the text.
struct AreaLayout {
    /// `systemEm` is the size of the system's font, in pixels.
    AreaLayout(QSize area, double systemEm, bool isFullScreen);

    /// The sizes of text, in pixels.
    int em = 0;
    int captionEm = 0;

    QRect bar;
    // On the left, from top to bottom.
    QRect board;
    QRect caption;
    QRect score;
    // On the right.
    QRect boxes;
    QRect curve;
};

} // namespace hexapawn
