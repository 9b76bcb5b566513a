#pragma once

#include "ui/look/views/fields.h"
#include "ui/pages/dialogs/setup_fields.h"

#include <QDialog>
#include <QLayout>

class QAbstractButton;

namespace hexapawn {

class NewMachineDialog : public QDialog {
    Q_OBJECT

public:
    /// Whether machines are to take one seat, or both.
    enum class Seats : std::uint8_t { One, Both };

    NewMachineDialog(const Setup& current, QWidget* parent, Seats seats = Seats::One);

    [[nodiscard]] Setup setup() const { return m_fields->setup(); }

    [[nodiscard]] bool carriesDials() const;

signals:
    void workshopWanted();

private:
    QList<QAbstractButton*> makeGamePictures(const Variant* current);
    QLayout* layOutGamePictures();
    [[nodiscard]] QString unbeatability() const;

    /// By family. They are made first, since that is the order of Tab.
    QList<QAbstractButton*> m_pictures;
    SetupFields* m_fields;
    QAbstractButton* m_carries = nullptr;
};

} // namespace hexapawn
