#pragma once

#include "core/play/classroom.h"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace hexapawn {

class DateField;

/// The name and date of the class on show, and the classes that are kept beside it.
class ClassesDialog : public QDialog {
    Q_OBJECT

public:
    ClassesDialog(const Classroom& onShow, QWidget* parent);

    /// Its name and date, as far as it has them.
    static QString titleOf(const Classroom& classroom);

    void setOthers(const std::vector<Classroom>& others);

signals:
    /// It comes before `chosen` and `newClassWanted`, and only if something was changed.
    void named(const QString& name, QDate date);
    void chosen(const hexapawn::Classroom& classroom);
    void newClassWanted();
    void removalWanted(const hexapawn::Classroom& classroom);

private:
    void openChosen();

    QLineEdit* m_name;
    DateField* m_date;
    QListWidget* m_list;
    QPushButton* m_open;
    QPushButton* m_remove;
    std::vector<Classroom> m_others;
};

} // namespace hexapawn
