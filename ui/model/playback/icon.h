#pragma once

#include <cstdint>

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
    Medal,
    Box,
    Map,
    Flag,
    Globe,
    Pencil,
    Check,
    Pool,
    Chart,
    Sound,
    Silence,
    Speak,
    NoVoice,
    Shake,
    Link,
    People,
    Die,
    Lens,
    Plus,
    Minus,
    Shelf,
    Sticks,
    Dial,
    Book
};

} // namespace hexapawn
