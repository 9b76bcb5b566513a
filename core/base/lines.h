#pragma once

#include <QStringList>

#include <algorithm>

namespace hexapawn {

/// Takes the first line and its end, of any system's kind, off `text`.
inline QStringView takeLine(QStringView& text) {
    const auto length =
        std::ranges::find_if(text,
                             [](QChar character) {
                                 return (character >= u'\n' && character <= u'\r') ||
                                        character == u'\x85' || character == QChar::LineSeparator ||
                                        character == QChar::ParagraphSeparator;
                             }) -
        text.begin();
    const QStringView line = text.left(length);
    text = text.mid(length + (text.mid(length).startsWith(u"\r\n") ? 2 : 1));
    return line;
}

inline bool isDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

/// Takes the characters for which `belongs` holds off the front of `text`.
QStringView takeWhile(QStringView& text, auto belongs) {
    const QStringView taken(text.begin(), std::ranges::find_if_not(text, belongs));
    text = text.mid(taken.size());
    return taken;
}

/// All that matters in a game is ASCII, so signs and control characters are passed over, whatever
/// an editor's encoding has made of them.
inline bool isGap(QChar character) {
    return !character.isLetterOrNumber();
}

} // namespace hexapawn
