#pragma once

#include <QString>

namespace hexapawn {

/// While one exists, captions say "touch" for "click".
class TouchWords {
public:
    TouchWords() { ++count(); }
    ~TouchWords() { --count(); }
    Q_DISABLE_COPY_MOVE(TouchWords)

    static bool areWanted() { return count() > 0; }

private:
    static int& count() {
        static int existing = 0;
        return existing;
    }
};

/// Both are whole sentences, since a language may need more than another verb.
inline QString clickOrTouch(const QString& withAMouse, const QString& withAFinger) {
    return TouchWords::areWanted() ? withAFinger : withAMouse;
}

} // namespace hexapawn
