#pragma once

#include "ui/dialogs/fields.h"

#include <QDialog>

namespace hexapawn {

class NewMachineDialog : public QDialog {
    Q_OBJECT

public:
    NewMachineDialog(const Setup& current, QWidget* parent);

    [[nodiscard]] Setup setup() const { return m_fields->setup(); }

private:
    SetupFields* m_fields;
};

} // namespace hexapawn
