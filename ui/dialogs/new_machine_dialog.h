#pragma once

#include "ui/dialogs/fields.h"
#include "ui/dialogs/setup_fields.h"

#include <QDialog>
#include <QLayout>

namespace hexapawn {

class NewMachineDialog : public QDialog {
    Q_OBJECT

public:
    /// Whether machines are to take one seat, or both.
    enum class Seats : std::uint8_t { One, Both };

    NewMachineDialog(const Setup& current, QWidget* parent, Seats seats = Seats::One);

    [[nodiscard]] Setup setup() const { return m_fields->setup(); }

private:
    QLayout* makeGamePictures();
    [[nodiscard]] QString outlook() const;

    SetupFields* m_fields;
};

} // namespace hexapawn
