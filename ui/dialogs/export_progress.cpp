#include "ui/dialogs/export_progress.h"

#include "core/formats/text_file.h"
#include "ui/dialogs/prompts.h"

namespace hexapawn {

ExportProgress::ExportProgress(QWidget* parent, const QString& label)
    : QProgressDialog(label, tr("Cancel"), 0, 0, parent) {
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

void ExportProgress::start(QWidget* parent, const QString& label, const QString& path,
                           std::function<void(QPromise<QByteArray>&)> work) {
    auto* progress = new ExportProgress(parent, label);
    connect(&progress->m_job, &QFutureWatcherBase::resultReadyAt, progress, [=] {
        Prompts::attemptWrite(parent, path, [&](const QString& file) {
            TextFile::writeAtomically(file, progress->m_job.result());
        });
    });
    progress->m_job.start(std::move(work));
}

} // namespace hexapawn
