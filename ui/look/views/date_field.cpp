#include "ui/look/views/date_field.h"

#include "ui/look/views/fields.h"

#include <QHBoxLayout>
#include <QSpinBox>

namespace hexapawn {

DateField::DateField(QDate date, QWidget* parent)
    : QWidget(parent), m_day(numberField(tr("Day"), 1, date.daysInMonth(), date.day(), this)),
      m_month(new QComboBox(this)), m_year(numberField(tr("Year"), 1, 9999, date.year(), this)) {
    m_month->setAccessibleName(tr("Month"));
    for (int month = 1; month <= 12; ++month) {
        m_month->addItem(QLocale().standaloneMonthName(month));
    }
    m_month->setCurrentIndex(date.month() - 1);
    m_year->setGroupSeparatorShown(false);
    setLayout(rowOf({m_day, m_month, m_year}));
    layout()->setContentsMargins({});
    setFocusProxy(m_day);

    const auto fitTheDay = [this] {
        m_day->setMaximum(QDate(m_year->value(), m_month->currentIndex() + 1, 1).daysInMonth());
    };
    connect(m_month, &QComboBox::currentIndexChanged, this, fitTheDay);
    connect(m_year, &QSpinBox::editingFinished, this, fitTheDay);
}

QDate DateField::date() const {
    const QDate first(m_year->value(), m_month->currentIndex() + 1, 1);
    return first.addDays(std::min(m_day->value(), first.daysInMonth()) - 1);
}

} // namespace hexapawn
