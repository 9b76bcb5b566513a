#include "ui/look/paint/theme.h"

#include <QGuiApplication>

namespace hexapawn {

const Theme& Theme::light() {
    static const Theme theme{.id = 0,
                             .window = 0xFAF3E4,
                             .bar = 0xEBE5D9,
                             .group = 0xEBE3D4,
                             .card = 0xFFFFFF,
                             .line = 0xD9CEB9,
                             .text = 0x2B2622,
                             .mutedText = 0x625544,
                             .accent = 0x6B4A2B,
                             .onAccent = 0xFFFFFF,
                             .focus = 0x0B5FC0,
                             .good = 0x14663D,
                             .bad = 0xA3261B,
                             .gold = 0x7A5600,
                             .goldCard = 0xFFF1C2,
                             .pastBar = 0xE6C98F,
                             .pastWindow = 0xEFDDB6,
                             .table = 0xEBD6AE,
                             .shelf = 0xDFC9A0,
                             .goldShelf = 0xFFE699,
                             .go = 0x17774F,
                             .onGo = 0xFFFFFF,
                             .frame = 0x654729,
                             .onFrame = 0xF6EAD2,
                             .lightSquare = 0xF2E3C4,
                             .darkSquare = 0xC9A878,
                             .sleeve = 0xE9B955,
                             .strip = 0x774526,
                             .tray = 0xD8C096,
                             .trayFloor = 0xF6ECD5,
                             .lightLabel = 0xFFFDF7,
                             .darkLabel = 0xE9E0CC,
                             .ink = 0x2B2622,
                             .ghost = 0x8C7F6B};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.id = 1,
                             .window = 0x1D1A17,
                             .bar = 0x29241F,
                             .group = 0x2A2520,
                             .card = 0x332D27,
                             .line = 0x51483E,
                             .text = 0xF4EDE1,
                             .mutedText = 0xC4B7A4,
                             .accent = 0xE5BD7C,
                             .onAccent = 0x241A0E,
                             .focus = 0x7DB9FF,
                             .good = 0x7FD6A4,
                             .bad = 0xFF9F94,
                             .gold = 0xFFD466,
                             .goldCard = 0x4A3A12,
                             .pastBar = 0x523C17,
                             .pastWindow = 0x382A14,
                             .table = 0x2B231A,
                             .shelf = 0x2A2520,
                             .goldShelf = 0x5A4512,
                             .go = 0x6FD39D,
                             .onGo = 0x10261A,
                             .frame = 0x4F3720,
                             .onFrame = 0xEADCC0,
                             .lightSquare = 0xD9C6A1,
                             .darkSquare = 0xAB8A5C,
                             .sleeve = 0xC4963C,
                             .strip = 0x683B20,
                             .tray = 0xA88F66,
                             .trayFloor = 0xDDD0B4,
                             .lightLabel = 0xEAE3D3,
                             .darkLabel = 0xD0C5AD,
                             .ink = 0x2B2622,
                             .ghost = 0x776A57};
    return theme;
}

const Theme& Theme::paper() {
    static const Theme theme = [] {
        Theme white = light();
        white.id = 2;
        white.isPaper = true;
        white.frame = white.lightSquare = white.lightLabel = Qt::white;
        white.darkSquare = white.darkLabel = 0xE6E2D8;
        white.text = white.onFrame = Qt::black;
        return white;
    }();
    return theme;
}

const Theme& Theme::lineArt() {
    static const Theme theme = [] {
        Theme plain = paper();
        plain.id = 3;
        plain.isLineArt = true;
        plain.darkSquare = plain.darkLabel = Qt::white;
        plain.ink = plain.ghost = plain.mutedText = plain.accent = plain.bad = Qt::black;
        return plain;
    }();
    return theme;
}

const Theme& Theme::current() {
    return QGuiApplication::palette().window().color().lightness() < 128 ? dark() : light();
}

QPalette Theme::palette() const {
    QPalette palette(card, window);
    for (const auto& [role, color] : std::initializer_list<std::pair<QPalette::ColorRole, QColor>>{
             {QPalette::Window, window},
             {QPalette::WindowText, text},
             {QPalette::Base, card},
             {QPalette::AlternateBase, group},
             {QPalette::Text, text},
             {QPalette::Button, card},
             {QPalette::ButtonText, text},
             {QPalette::Highlight, accent},
             {QPalette::HighlightedText, onAccent},
             {QPalette::ToolTipBase, card},
             {QPalette::ToolTipText, text},
             {QPalette::PlaceholderText, mutedText},
             {QPalette::Link, focus}}) {
        palette.setColor(role, color);
    }
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, faded(text, 0.42));
    }
    return palette;
}

} // namespace hexapawn
