#pragma once

#include "ui/pages/dialogs/file_kind.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace hexapawn {

/// A page has no folders to choose from, and asks only for a file's name and kind.
class DownloadDialog : public QDialog {
    Q_OBJECT

public:
    DownloadDialog(const QString& title, const QList<FileKind>& kinds, int usualKind,
                   const QString& name, QWidget* parent);

    [[nodiscard]] int kind() const;
    /// With the kind's suffix.
    [[nodiscard]] QString fileName() const;

private:
    QList<FileKind> m_kinds;
    QLineEdit* m_name;
    QComboBox* m_kind;
};

} // namespace hexapawn
