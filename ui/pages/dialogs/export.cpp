#include "ui/pages/dialogs/export.h"

#include "core/disk/disk.h"
#include "ui/model/work/browser.h"
#include "ui/pages/dialogs/prompts.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>

namespace hexapawn {
namespace {

Steps<Done> writeContent(QString path, Steps<QByteArray> content) {
    co_yield Progress();
    co_yield content;
    Disk::write(path, content.result());
    co_return Done();
}

} // namespace

Export::Export(QWidget* window, const QString& path, Steps<QByteArray> content, Job::Place place)
    : QProgressDialog(tr("Exporting…"), tr("Cancel"), 0, 100, window), m_job(this, place) {
    // A modal one would pump events in setValue. Play can go on, since the work has a snapshot.
    setWindowModality(Qt::NonModal);
    setMinimumDuration(300);
    setAutoReset(false);
    setValue(0);
    const auto end = [this] {
        m_job.cancel();
        deleteLater();
    };
    connect(&m_job, &Job::progressed, this,
            [this] { setValue(qRound(m_job.progress().share * maximum())); });
    connect(this, &QProgressDialog::canceled, this, end);
    connect(this, &QDialog::rejected, this, end);
    m_job.add(
        writeContent(path, std::move(content)),
        [this, end](Done /*done*/) {
            // Small work is done before anyone could connect.
            QMetaObject::invokeMethod(this, &Export::written, Qt::QueuedConnection);
            end();
        },
        [=](const Refusal& refusal) {
            end();
            Prompts::reporter(window, Prompts::notSaved(path))(refusal);
        });
}

Export* Export::write(QWidget* window, const QString& path, Steps<QByteArray> content,
                      Job::Place place) {
    return new Export(window, path, std::move(content), place);
}

void Export::saveCsv(QWidget* window, const QString& title, const QString& name,
                     const std::function<Steps<QByteArray>(CsvStyle)>& table) {
    const QList<FileKind> kinds{
        {tr("CSV with commas"), "csv"},
        {tr("CSV with semicolons, for German spreadsheets"), "csv"},
        {tr("CSV with semicolons and decimal points, for Swiss spreadsheets"), "csv"}};
    // A spreadsheet follows the system's region, and else the user's language is the best guess.
    const CsvStyle ofRegion = csvStyleIn(QLocale::system());
    const CsvStyle usual = ofRegion != CsvStyle::Commas ? ofRegion : csvStyleIn(QLocale());
    Prompts::chooseName(window, title, kinds, static_cast<int>(usual), name + ".csv",
                        [=](const QString& path, int kind) {
                            write(window, path, table(static_cast<CsvStyle>(kind)));
                        });
}

Steps<QByteArray> Export::pngOf(QImage picture) {
    QBuffer png;
    if (!picture.save(&png, "PNG")) {
        throw Refusal(tr("the picture could not be made"));
    }
    co_return png.data();
}

void Export::savePicture(QWidget* window, const QString& name, const QImage& picture) {
    Prompts::saveFile(window, tr("Export a picture"), {tr("PNG pictures"), "png"}, name + ".png",
                      [=](const QString& path) {
                          if (Browser* browser = Browser::current()) {
                              browser->downloadPicture(QFileInfo(path).fileName(), picture);
                          } else {
                              write(window, path, pngOf(picture));
                          }
                      });
}

} // namespace hexapawn
