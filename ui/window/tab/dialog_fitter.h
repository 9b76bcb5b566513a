#pragma once

#include <QObject>

class QDialog;

namespace hexapawn {

/// Keeps every dialog within a small screen, also when that is turned. One that does not fit
/// becomes a sheet over the whole screen, which is narrowed and scrolls.
class DialogFitter : public QObject {
public:
    DialogFitter();

    static void fit(QDialog& dialog, const QRect& room);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace hexapawn
