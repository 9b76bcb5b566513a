#pragma once

#include "ui/work/job.h"

#include <QProgressDialog>

namespace hexapawn {

/// Works out a file's content in another thread and then writes it. It shows itself if that takes
/// a while, and deletes itself at the end.
class ExportProgress : public QProgressDialog {
    Q_OBJECT

public:
    /// `work` must own what it reads. It may report progress, and gives no result if cancelled.
    static void start(QWidget* parent, const QString& label, const QString& path,
                      std::function<void(QPromise<QByteArray>&)> work);

private:
    ExportProgress(QWidget* parent, const QString& label);

    Job<QByteArray> m_job;
};

} // namespace hexapawn
