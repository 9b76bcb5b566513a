#include "ui/pages/dialogs/prompts.h"

#include "core/base/refusal.h"
#include "core/formats/document_file.h"
#include "ui/model/work/browser.h"
#include "ui/pages/dialogs/download_dialog.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPointer>
#include <QStandardPaths>
#include <QUrl>

#include <algorithm>

namespace hexapawn {
namespace {

QString filterFor(const FileKind& kind) {
    return kind.description + " (*." + kind.suffix.split(u' ').join(QStringLiteral(" *.")) + ')';
}

void chooseExisting(QWidget* parent, const QString& title, const FileKind& kind,
                    const QString& folder, Browser::Choice choice,
                    const std::function<void(const QStringList&)>& use) {
    if (Browser* browser = Browser::current()) {
        // The browser's own dialog does not hold the page, so the asker may be gone by then.
        browser->chooseFiles(choice, [use, asker = QPointer(parent)](const QStringList& paths) {
            if (asker) {
                use(paths);
            }
        });
        return;
    }
    auto* dialog = new QFileDialog(parent, title, folder,
                                   filterFor(kind) + ";;" + Prompts::tr("All files") + " (*)");
    dialog->setFileMode(choice == Browser::Choice::One ? QFileDialog::ExistingFile
                                                       : QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QDialog::accepted, dialog, [=] { use(dialog->selectedFiles()); });
    Prompts::open(dialog);
}

} // namespace

void Prompts::open(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // In a browser, the dialog is activated before it shows, and its first field takes the focus.
    const QPointer chosen = dialog->focusWidget();
    dialog->open();
    if (chosen) {
        chosen->setFocus();
    }
}

void Prompts::warn(QWidget* parent, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Warning, QStringLiteral("Hexapawn"), text,
                                QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    open(box);
}

std::function<void(const Refusal&)> Prompts::reporter(QWidget* parent, const QString& failure) {
    return [owner = QPointer(parent), failure](const Refusal& refusal) {
        warn(owner, failure + QStringLiteral("\n\n") + tr("Cause: %1").arg(refusal.message()));
    };
}

QString Prompts::shown(const QString& path) {
    return Browser::current() != nullptr ? QFileInfo(path).fileName()
                                         : QDir::toNativeSeparators(path);
}

QString Prompts::notOpened(const QString& path) {
    return tr("“%1” could not be opened. Nothing has changed.").arg(shown(path));
}

QString Prompts::notSaved(const QString& path) {
    return tr("“%1” could not be saved. If there was such a file, it is unchanged.")
        .arg(shown(path));
}

bool Prompts::attempt(QWidget* parent, const QString& failure,
                      const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Refusal& refusal) {
        reporter(parent, failure)(refusal);
        return false;
    }
}

void Prompts::chooseFile(QWidget* parent, const QString& title, const FileKind& kind,
                         const QString& folder, const FileAction& use) {
    chooseExisting(parent, title, kind, folder, Browser::Choice::One,
                   [use](const QStringList& paths) { use(paths.value(0)); });
}

void Prompts::chooseFiles(QWidget* parent, const QString& title, const FileKind& kind,
                          const std::function<void(const QStringList& paths)>& use) {
    chooseExisting(parent, title, kind, documents(), Browser::Choice::Several, use);
}

QStringList Prompts::acceptFiles(QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    if (!paths.isEmpty()) {
        // Never a move, or the file manager might delete the file afterwards.
        event.setDropAction(Qt::CopyAction);
        event.accept();
    }
    return paths;
}

bool Prompts::attemptWrite(QWidget* parent, const QString& path, const FileAction& write) {
    return attempt(parent, notSaved(path), [&] { write(path); });
}

void Prompts::askForName(QWidget* parent, const QString& title, const QString& label,
                         const QString& suggestion, int longest,
                         const std::function<void(const QString&)>& use) {
    auto* dialog = new QInputDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setLabelText(label);
    dialog->setTextValue(suggestion);
    auto* field = dialog->findChild<QLineEdit*>();
    field->setMaxLength(std::max(longest, static_cast<int>(suggestion.size())));
    QObject::connect(dialog, &QInputDialog::textValueSelected, dialog, use);
    field->setFocus();
    open(dialog);
    dialog->resize(std::max(dialog->width(), 20 * dialog->fontMetrics().height()),
                   dialog->height());
}

void Prompts::confirm(QWidget* parent, const QString& question,
                      const std::function<void(bool agrees)>& answer) {
    auto* box = new QMessageBox(QMessageBox::Warning, QStringLiteral("Hexapawn"), question,
                                QMessageBox::Yes | QMessageBox::No, parent);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::No);
    QObject::connect(box, &QDialog::finished, box,
                     [=](int button) { answer(button == QMessageBox::Yes); });
    open(box);
}

void Prompts::chooseName(QWidget* parent, const QString& title, const QList<FileKind>& kinds,
                         int usualKind, const QString& suggestion,
                         const std::function<void(const QString& path, int kind)>& use) {
    if (const Browser* browser = Browser::current()) {
        auto* dialog = new DownloadDialog(title, kinds, usualKind,
                                          QFileInfo(suggestion).completeBaseName(), parent);
        QObject::connect(dialog, &QDialog::accepted, dialog, [=] {
            use(QDir(browser->fileFolder()).filePath(dialog->fileName()), dialog->kind());
        });
        open(dialog);
        return;
    }
    QStringList filters;
    std::ranges::transform(kinds, std::back_inserter(filters), filterFor);
    auto* dialog =
        new QFileDialog(parent, title, QDir(documents()).filePath(suggestion), filters.join(u";;"));
    dialog->selectNameFilter(filters[usualKind]);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // Not setDefaultSuffix: it acts after a native dialog has asked about overwriting, and not at
    // all on a name with a dot. The dialog asks about the name as typed, and we about any other.
    QObject::connect(dialog, &QDialog::accepted, dialog, [=] {
        const QString typed = dialog->selectedFiles().value(0);
        const auto chosen = filters.indexOf(dialog->selectedNameFilter());
        const int kind = chosen < 0 ? usualKind : static_cast<int>(chosen);
        const QString ending = u'.' + kinds[kind].suffix;
        const QString path = typed.endsWith(ending, Qt::CaseInsensitive) ? typed : typed + ending;
        if (path == typed || !QFileInfo::exists(path)) {
            use(path, kind);
            return;
        }
        confirm(
            parent,
            tr("“%1” exists already. Do you want to replace it?").arg(QFileInfo(path).fileName()),
            [=](bool agrees) {
                if (agrees) {
                    use(path, kind);
                } else {
                    chooseName(parent, title, kinds, kind, path, use);
                }
            });
    });
    open(dialog);
}

void Prompts::saveFile(QWidget* parent, const QString& title, const FileKind& kind,
                       const QString& suggestion, const FileAction& write) {
    chooseName(parent, title, {kind}, 0, suggestion,
               [=](const QString& path, int /*kind*/) { attemptWrite(parent, path, write); });
}

FileKind Prompts::filesOf(DocumentKind kind) {
    return {QStringList{tr("Hexapawn brains"), tr("Hexapawn duels"), tr("Hexapawn classes")}.at(
                static_cast<int>(kind)),
            DocumentFile::suffixOf(kind)};
}

FileKind Prompts::allOurFiles() {
    return {tr("Brains, duels, classes and written games"),
            "hexapawn hexaduel hexaclass txt csv tsv"};
}

QString Prompts::documents() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(folder).isDir() ? folder : QDir::homePath();
}

} // namespace hexapawn
