#include "ui/pages/dialogs/export_progress.h"

#include "core/disk/disk.h"
#include "ui/pages/dialogs/prompts.h"

#include <QLocale>

namespace hexapawn {

ExportProgress::ExportProgress(QWidget* parent)
    : QProgressDialog(tr("Working out the table…"), tr("Cancel"), 0, 0, parent) {
    // A modal one would pump events in setValue. Play can go on, since the work has a snapshot.
    setWindowModality(Qt::NonModal);
    setMinimumDuration(300);
    setValue(0);
    connect(&m_job, &QFutureWatcherBase::progressRangeChanged, this, &QProgressDialog::setRange);
    connect(&m_job, &QFutureWatcherBase::progressValueChanged, this, &QProgressDialog::setValue);
    connect(this, &QProgressDialog::canceled, &m_job, &QFutureWatcherBase::cancel);
    connect(this, &QDialog::rejected, &m_job, &QFutureWatcherBase::cancel);
    connect(&m_job, &QFutureWatcherBase::finished, this, &QObject::deleteLater);
}

void ExportProgress::saveCsv(QWidget* asker, QWidget* owner, const QString& title,
                             const QString& name, const Work& work) {
    const QList<FileKind> kinds{{tr("CSV with commas"), "csv"},
                                {tr("CSV with semicolons, for German spreadsheets"), "csv"}};
    // A spreadsheet follows the system's region, and else the user's language is the best guess.
    const bool hasDecimalComma =
        QLocale::system().decimalPoint() == u',' || QLocale().decimalPoint() == u',';
    Prompts::chooseName(
        asker, title, kinds, hasDecimalComma ? 1 : 0, name + ".csv",
        [=](const QString& path, int kind) {
            auto* progress = new ExportProgress(owner);
            connect(&progress->m_job, &QFutureWatcherBase::resultReadyAt, progress, [=] {
                Prompts::attemptWrite(owner, path, [&](const QString& file) {
                    Disk::write(file, progress->m_job.result());
                });
            });
            progress->m_job.start(
                [=](QPromise<QByteArray>& promise) { work(promise, static_cast<CsvStyle>(kind)); });
        });
}

} // namespace hexapawn
