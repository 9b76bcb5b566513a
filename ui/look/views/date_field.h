#pragma once

#include <QDate>
#include <QWidget>

class QComboBox;
class QSpinBox;

namespace hexapawn {

/// A day, a month and a year. The browser's Qt has no `QDateEdit`, which would bring a calendar.
class DateField : public QWidget {
    Q_OBJECT

public:
    DateField(QDate date, QWidget* parent);

    [[nodiscard]] QDate date() const;

private:
    QSpinBox* m_day;
    QComboBox* m_month;
    QSpinBox* m_year;
};

} // namespace hexapawn
