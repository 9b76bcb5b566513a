#include "ui/pages/dialogs/download_dialog.h"

#include "ui/look/views/fields.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace hexapawn {

DownloadDialog::DownloadDialog(const QString& title, const QList<FileKind>& kinds, int usualKind,
                               const QString& name, QWidget* parent)
    : QDialog(parent), m_kinds(kinds), m_name(new QLineEdit(name, this)),
      m_kind(squeezable(choiceField(
          tr("Kind of file"), kinds, [](const FileKind& each) { return each.description; },
          this))) {
    setWindowTitle(title);
    m_name->setValidator(new QRegularExpressionValidator(
        QRegularExpression(QStringLiteral(R"([^./\\][^/\\]{0,79})")), this));
    m_name->selectAll();
    m_kind->setCurrentIndex(usualKind);
    QLabel* where = explanation(this);
    where->setText(tr("The file goes to your browser's downloads."));
    QPushButton* cancel = cancelButton(*this);
    auto* download = new QPushButton(tr("&Download"), this);
    download->setDefault(true);
    connect(download, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_name, &QLineEdit::textChanged, this,
            [this, download] { download->setEnabled(!m_name->text().trimmed().isEmpty()); });

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 18, 18, 14);
    form->addRow(tr("&Name:"), m_name);
    form->addRow(tr("&Kind:"), m_kind);
    form->setRowVisible(m_kind, kinds.size() > 1);
    form->addRow(where);
    form->addRow(rowOf({nullptr, cancel, download}));
    fitToText(*this, kinds.size() > 1 ? 40 : 26);
}

int DownloadDialog::kind() const {
    return m_kind->currentIndex();
}

QString DownloadDialog::fileName() const {
    const QString name = m_name->text().trimmed();
    const QString ending = u'.' + m_kinds[kind()].suffix;
    return name.endsWith(ending, Qt::CaseInsensitive) ? name : name + ending;
}

} // namespace hexapawn
