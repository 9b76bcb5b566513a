#pragma once

#include "core/formats/csv.h"
#include "ui/model/work/job.h"

#include <QProgressDialog>

namespace hexapawn {

/// Works out a file's content in another thread and then writes it. It shows itself if that takes
/// a while, and deletes itself at the end.
class ExportProgress : public QProgressDialog {
    Q_OBJECT

public:
    using Work = std::function<void(QPromise<QByteArray>&, CsvStyle)>;

    /// Asks over `asker` for a name and a style, and lasts as long as `owner`. `work` must own
    /// what it reads. It may report progress, and gives no result if cancelled.
    static void saveCsv(QWidget* asker, QWidget* owner, const QString& title, const QString& name,
                        const Work& work);

private:
    explicit ExportProgress(QWidget* parent);

    Job<QByteArray> m_job;
};

} // namespace hexapawn
