#pragma once

#include <QKeySequence>

namespace hexapawn {

/// Those of the keys that are the program's to take. In a browser, that leaves plain keys, F2, and
/// the keys for editing.
QList<QKeySequence> ownKeys(QList<QKeySequence> keys);

} // namespace hexapawn
