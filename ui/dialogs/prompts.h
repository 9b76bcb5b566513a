#pragma once

#include <QCoreApplication>

#include <functional>

class QDialog;
class QImage;
class QWidget;

namespace hexapawn {

struct FileKind {
    QString description;
    QString suffix;
};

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
    /// Runs `action`. If it refuses, shows `failure` with the cause and gives false.
    static bool attempt(QWidget* parent, const QString& failure,
                        const std::function<void()>& action);

    static void chooseFile(QWidget* parent, const QString& title, const FileKind& kind,
                           const QString& folder, const FileAction& use);
    /// Gives a name with the kind's suffix. If such a file exists, the user has agreed to lose it.
    static void chooseName(QWidget* parent, const QString& title, const FileKind& kind,
                           const QString& suggestion, const FileAction& use);
    /// Asks for a name, and reports it if `write` refuses.
    static void saveFile(QWidget* parent, const QString& title, const FileKind& kind,
                         const QString& suggestion, const FileAction& write);
    static bool attemptWrite(QWidget* parent, const QString& path, const FileAction& write);
    static void savePicture(QWidget* parent, const QString& name, const QImage& picture);

    static FileKind csv();
    static QString documents();

private:
    static void askToReplace(QWidget* parent, const QString& path,
                             const std::function<void(bool agrees)>& answer);
};

} // namespace hexapawn
