#include "ui/pages/classroom/classes_dialog.h"

#include "ui/look/views/date_field.h"
#include "ui/look/views/fields.h"
#include "ui/look/words/names.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace hexapawn {

QString ClassesDialog::titleOf(const Classroom& classroom) {
    QStringList parts{classroom.title.isEmpty() ? tr("A class without a name") : classroom.title};
    if (classroom.date.isValid()) {
        parts << QLocale().toString(classroom.date, tr("d MMMM yyyy"));
    }
    return parts.join(u" · ");
}

ClassesDialog::ClassesDialog(const Classroom& onShow, QWidget* parent)
    : QDialog(parent), m_name(new QLineEdit(onShow.title, this)),
      m_date(new DateField(onShow.date.isValid() ? onShow.date : QDate::currentDate(), this)),
      m_list(new QListWidget(this)), m_open(plainButton(tr("&Show this class"), this)),
      m_remove(plainButton(tr("De&lete"), this)) {
    setWindowTitle(tr("Classes"));
    m_name->setMaxLength(Group::longestName);
    m_name->setPlaceholderText(tr("Such as 6b"));
    m_list->setAccessibleName(tr("Your other classes"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setWordWrap(true);
    QPushButton* fresh = plainButton(tr("New &class"), this);
    QPushButton* cancel = cancelButton(*this);
    auto* done = new QPushButton(tr("OK"), this);
    done->setDefault(true);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    form->addRow(tr("&Name of this class:"), m_name);
    form->addRow(tr("&Date:"), m_date);
    form->addRow(new QLabel(m_list->accessibleName() + u':', this));
    form->addRow(m_list);
    form->addRow(rowOf({m_open, m_remove, nullptr, fresh}));
    form->addRow(rowOf({nullptr, cancel, done}));

    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(
        this, &QDialog::accepted, this, [this, before = std::pair(onShow.title, m_date->date())] {
            if (const std::pair now(m_name->text().simplified(), m_date->date()); now != before) {
                emit named(now.first, now.second);
            }
        });
    connect(fresh, &QPushButton::clicked, this, [this] {
        accept();
        emit newClassWanted();
    });
    connect(m_open, &QPushButton::clicked, this, &ClassesDialog::openChosen);
    connect(m_list, &QListWidget::itemActivated, this, &ClassesDialog::openChosen);
    connect(m_remove, &QPushButton::clicked, this,
            [this] { emit removalWanted(m_others.at(m_list->currentRow())); });
    setOthers({});
    resize(sizeHint().expandedTo({34 * fontMetrics().height(), 0}).boundedTo(parent->size()));
}

void ClassesDialog::setOthers(const std::vector<Classroom>& others) {
    m_others = others;
    m_list->clear();
    for (const Classroom& each : others) {
        m_list->addItem(QStringList{
            titleOf(each), tr("%Ln group(s)", nullptr, static_cast<int>(each.groups.size())),
            Names::games(each.games())}
                            .join(u" · "));
    }
    m_list->setCurrentRow(0);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_list, m_open, m_remove}) {
        widget->setEnabled(!others.empty());
    }
}

void ClassesDialog::openChosen() {
    if (isVisible()) {
        accept();
        emit chosen(m_others.at(m_list->currentRow()));
    }
}

} // namespace hexapawn
