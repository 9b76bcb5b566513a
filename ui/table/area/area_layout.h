#pragma once

#include <QRect>

#include <cstdint>

namespace hexapawn {

/// A visitor has one finger, and no menus.
enum class Audience : std::uint8_t { Owner, Visitors };

/// In pixels.
inline constexpr int fingerSize = 48;

/// What all pages measure by. Sizes follow the window and the font, never the text.
struct AreaLayout {
    /// `systemEm` is the size of the system's font, in pixels.
    AreaLayout(QSize area, double systemEm, bool isFullScreen, Audience audience);

    /// As on an upright phone.
    [[nodiscard]] bool isNarrow() const {
        return whole.width() < 600 && whole.width() < whole.height();
    }

    /// The size of text, in pixels.
    int em = 0;
    int gap = 0;
    /// Of a button for a child.
    int buttonHeight = 0;

    QRect whole;
    QRect bar;
    /// All that is below the bar.
    QRect body;
};

} // namespace hexapawn
