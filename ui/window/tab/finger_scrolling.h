#pragma once

#include <QObject>

namespace hexapawn {

/// Lets a finger draw lists, texts and sheets along, which Qt's widgets do not do by themselves.
class FingerScrolling : public QObject {
public:
    FingerScrolling();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace hexapawn
