#include "ui/dialogs/prompts.h"

#include "core/formats/refusal.h"
#include "core/formats/text_file.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMessageBox>
#include <QStandardPaths>

namespace hexapawn {
namespace {

QString filterFor(const FileKind& kind) {
    return kind.description + " (*." + kind.suffix.split(u' ').join(QStringLiteral(" *.")) + ')';
}

void ask(QFileDialog* dialog, const Prompts::FileAction& use) {
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [=] { use(dialog->selectedFiles().value(0)); });
    Prompts::open(dialog);
}

} // namespace

void Prompts::open(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void Prompts::warn(QWidget* parent, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Warning, QStringLiteral("Hexapawn"), text,
                                QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    open(box);
}

bool Prompts::attempt(QWidget* parent, const QString& failure,
                      const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Refusal& refusal) {
        warn(parent, failure + QStringLiteral("\n\n") + tr("Cause: %1").arg(refusal.message()));
        return false;
    }
}

void Prompts::chooseFile(QWidget* parent, const QString& title, const FileKind& kind,
                         const QString& folder, const FileAction& use) {
    auto* dialog =
        new QFileDialog(parent, title, folder, filterFor(kind) + ";;" + tr("All files") + " (*)");
    dialog->setFileMode(QFileDialog::ExistingFile);
    ask(dialog, use);
}

bool Prompts::attemptWrite(QWidget* parent, const QString& path, const FileAction& write) {
    return attempt(parent,
                   tr("“%1” could not be saved. If there was such a file, it is unchanged.")
                       .arg(QDir::toNativeSeparators(path)),
                   [&] { write(path); });
}

void Prompts::saveFile(QWidget* parent, const QString& title, const FileKind& kind,
                       const QString& suggestion, const FileAction& write) {
    auto* dialog =
        new QFileDialog(parent, title, QDir(documents()).filePath(suggestion), filterFor(kind));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kind.suffix);
    ask(dialog, [=](const QString& path) { attemptWrite(parent, path, write); });
}

void Prompts::savePicture(QWidget* parent, const QString& name, const QImage& picture) {
    saveFile(parent, tr("Export a picture"), {tr("PNG pictures"), "png"}, name + ".png",
             [=](const QString& path) {
                 QBuffer png;
                 if (!picture.save(&png, "PNG")) {
                     throw Refusal(tr("the picture could not be made"));
                 }
                 TextFile::write(path, png.data());
             });
}

FileKind Prompts::csv() {
    return {tr("CSV tables"), "csv"};
}

QString Prompts::documents() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(folder).isDir() ? folder : QDir::homePath();
}

} // namespace hexapawn
