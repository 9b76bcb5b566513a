#pragma once

#include "ui/dialogs/fields.h"
#include "ui/dialogs/setup_fields.h"

#include <QDialog>
#include <QLayout>

namespace hexapawn {

class NewMachineDialog : public QDialog {
    Q_OBJECT

public:
    NewMachineDialog(const Setup& current, QWidget* parent);

    [[nodiscard]] Setup setup() const { return m_fields->setup(); }

private:
    QLayout* makeGamePictures();
    SetupFields* m_fields;
};

} // namespace hexapawn
