#include "ui/look/views/own_keys.h"

#include "ui/model/work/browser.h"

namespace hexapawn {

QList<QKeySequence> ownKeys(QList<QKeySequence> keys) {
    if (Browser::current() != nullptr) {
        keys.removeIf([](const QKeySequence& sequence) {
            const Qt::Key key = sequence[0].key();
            if (sequence[0].keyboardModifiers().testFlag(Qt::ControlModifier)) {
                return key != Qt::Key_Z && key != Qt::Key_Y && key != Qt::Key_V;
            }
            const bool isPlain = key < Qt::Key_F1 || key == Qt::Key_F2;
            return !isPlain || sequence[0].keyboardModifiers() != Qt::NoModifier;
        });
    }
    return keys;
}

} // namespace hexapawn
