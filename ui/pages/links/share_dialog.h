#pragma once

#include "core/play/classroom.h"

#include <QDialog>
#include <QUrl>

namespace hexapawn {

/// Gives a machine as a link or, where the page has no address that others can open, as a code.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    ShareDialog(const Group& group, const QUrl& page, QWidget* parent);

signals:
    void groupNamed(const QString& name);
    /// The machine is too large for a link.
    void fileWanted();
};

} // namespace hexapawn
