#pragma once

#include "ui/model/play/exhibit_options.h"

#include <QDialog>

namespace hexapawn {

/// For staff: what visitors will find.
class ExhibitDialog : public QDialog {
    Q_OBJECT

public:
    ExhibitDialog(const SharedBrain& own, QWidget* parent);

    static QKeySequence keysToLeave() { return Qt::CTRL | Qt::ALT | Qt::SHIFT | Qt::Key_Q; }

signals:
    void chosen(const hexapawn::ExhibitOptions& options);
};

} // namespace hexapawn
