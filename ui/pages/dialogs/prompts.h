#pragma once

#include "core/base/refusal.h"
#include "core/play/contents.h"
#include "ui/pages/dialogs/file_kind.h"

#include <QCoreApplication>

#include <functional>

class QDialog;
class QDropEvent;

class QWidget;

namespace hexapawn {

/// Message boxes and file dialogs. None of them runs an event loop of its own, and nothing that
/// they call may: a dialog deletes itself at the first chance.
class Prompts {
    Q_DECLARE_TR_FUNCTIONS(Prompts)

public:
    using FileAction = std::function<void(const QString& path)>;

    /// Shows a dialog that deletes itself when it closes.
    static void open(QDialog* dialog);
    /// As plain text, since it may hold a file's name or content.
    static void warn(QWidget* parent, const QString& text);
    /// Gives what shows `failure` with a refusal's cause.
    static std::function<void(const Refusal&)> reporter(QWidget* parent, const QString& failure);
    /// As the user knows the file.
    static QString shown(const QString& path);
    static QString notOpened(const QString& path);
    static QString notSaved(const QString& path);
    /// Runs `action`. If it refuses, shows `failure` with the cause and gives false.
    static bool attempt(QWidget* parent, const QString& failure,
                        const std::function<void()>& action);

    static void chooseFile(QWidget* parent, const QString& title, const FileKind& kind,
                           const QString& folder, const FileAction& use);
    static void chooseFiles(QWidget* parent, const QString& title, const FileKind& kind,
                            const std::function<void(const QStringList& paths)>& use);
    /// Gives a name with the chosen kind's suffix. If such a file exists, the user has agreed to
    /// lose it.
    static void chooseName(QWidget* parent, const QString& title, const QList<FileKind>& kinds,
                           int usualKind, const QString& suggestion,
                           const std::function<void(const QString& path, int kind)>& use);
    /// Asks for a name, and reports it if `write` refuses.
    static void saveFile(QWidget* parent, const QString& title, const FileKind& kind,
                         const QString& suggestion, const FileAction& write);
    static bool attemptWrite(QWidget* parent, const QString& path, const FileAction& write);

    /// The files that are dragged or dropped. If there are any, the event is accepted.
    static QStringList acceptFiles(QDropEvent& event);
    static void askForName(QWidget* parent, const QString& title, const QString& label,
                           const QString& suggestion, int longest,
                           const std::function<void(const QString&)>& use);

    /// A question whose safe answer is No.
    static void confirm(QWidget* parent, const QString& question,
                        const std::function<void(bool agrees)>& answer);

    static FileKind filesOf(DocumentKind kind);
    /// Brains, duels, classes and written games.
    static FileKind allOurFiles();
    static QString documents();
};

} // namespace hexapawn
