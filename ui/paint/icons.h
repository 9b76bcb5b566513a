#pragma once

#include <QIcon>

namespace hexapawn {

enum class Icon : std::uint8_t {
    NewGame,
    Undo,
    Redo,
    Hint,
    Train,
    Open,
    Save,
    Print,
    Reset,
    Pause,
    Play,
    Stop,
    First,
    Previous,
    Next,
    Now,
    Close,
    Hand,
    Flask,
    Medal
};

/// Line drawings that follow the theme and are sharp at any size.
QIcon iconOf(Icon icon);
void paintIcon(QPainter& painter, const QRectF& rect, Icon icon, const QColor& color);

} // namespace hexapawn
