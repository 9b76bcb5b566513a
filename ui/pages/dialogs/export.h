#pragma once

#include "core/formats/csv.h"
#include "ui/model/work/job.h"

#include <QProgressDialog>

namespace hexapawn {

/// Works out a file's content beside the window, and writes it. It shows itself if that takes a
/// while, and deletes itself at the end.
class Export : public QProgressDialog {
    Q_OBJECT

public:
    // Both ask for a file's name, and suggest `name`.
    static void saveCsv(QWidget* window, const QString& title, const QString& name,
                        const std::function<Steps<QByteArray>(CsvStyle)>& table);
    static void savePicture(QWidget* window, const QString& name, const QImage& picture);

    static Export* write(QWidget* window, const QString& path, Steps<QByteArray> content,
                         Job::Place place = Job::Place::AnyThread);

signals:
    void written();

private:
    Export(QWidget* window, const QString& path, Steps<QByteArray> content, Job::Place place);

    static Steps<QByteArray> pngOf(QImage picture);

    Job m_job;
};

} // namespace hexapawn
