#pragma once

#include <QFont>

namespace hexapawn {

/// The letters around the board: Andika, which is made for beginning readers, unless the user
/// prefers the system's. Menus, dialogs and paper always keep the system's.
class Typeface {
public:
    static void useSystem(bool system);
    /// It looks as large as the system's font does at that size.
    static QFont forReading(double pixels);
};

} // namespace hexapawn
