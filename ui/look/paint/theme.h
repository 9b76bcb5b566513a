#pragma once

#include <QColor>
#include <QPalette>

namespace hexapawn {

/// Every colour but the beads', which are the same everywhere.
struct Theme {
    /// Tells cached pictures of different themes apart.
    int id = 0;

    QColor window, bar, group, card, line;
    QColor text, mutedText;
    QColor accent, onAccent;
    QColor focus;
    QColor good, bad;
    QColor gold, goldCard; ///< For the unbeatable machine; `gold` can be text.
    QColor pastBar, pastWindow;
    QColor table, shelf, goldShelf;
    QColor go, onGo; ///< The button that leads on.

    QColor frame, onFrame, lightSquare, darkSquare;
    QColor sleeve, strip, tray, trayFloor, lightLabel, darkLabel;
    QColor ink, ghost; ///< On labels and trays.
    /// Pictures are then flat, and have no shadows.
    bool isPaper = false;
    /// Pure black and white: lines part the squares, and beads differ only in shape.
    bool isLineArt = false;

    static const Theme& light();
    static const Theme& dark();
    /// For the printed kit: white, and sparing with ink.
    static const Theme& paper();
    /// For a kit that is to be photocopied.
    static const Theme& lineArt();
    /// The one that the application's palette stands for.
    static const Theme& current();

    /// For signs on a board or a label, which are light in every theme.
    [[nodiscard]] const Theme& onBoard() const { return isLineArt ? *this : light(); }
    [[nodiscard]] QPalette palette() const;
};

/// The same in every theme.
inline constexpr QColor flagColor(0xFF, 0x7A, 0x1A);
inline constexpr QColor highlightColor(0xFF, 0xD9, 0x5E);

inline QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

} // namespace hexapawn
