#pragma once

#include <QRect>

#include <cstdint>

namespace hexapawn {

/// A visitor has one finger, and no menus.
enum class Audience : std::uint8_t { Owner, Visitors };

/// In pixels.
inline constexpr int fingerSize = 48;

/// Where the parts of the play area go. Sizes follow the window and the font, never the text.
struct AreaLayout {
    /// `systemEm` is the size of the system's font, in pixels.
    AreaLayout(QSize area, double systemEm, bool isFullScreen, Audience audience);

    /// The sizes of text, in pixels.
    int em = 0;
    int captionEm = 0;

    QRect bar;
    /// All that is below the bar, for a page with a layout of its own.
    QRect body;
    int gap = 0;
    // On the left, from top to bottom; in a tall window, at the top.
    QRect board;
    QRect caption;
    QRect score;
    // On the right, or below.
    QRect boxes;
    QRect curve;

private:
    void placeSideBySide(const QRect& room, int leastCaption);
    void stack(QRect room);
};

} // namespace hexapawn
