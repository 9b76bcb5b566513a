#pragma once

#include "core/formats/machine_code.h"
#include "ui/model/work/job.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace hexapawn {

/// Takes a text with links or codes, and shows what becomes of each.
class PasteDialog : public QDialog {
    Q_OBJECT

public:
    /// Without `classroom`, it is for playing against one machine.
    PasteDialog(std::function<Classroom()> classroom, QWidget* parent);

    void setText(const QString& text);
    // Once it is accepted.
    /// The class as it is now, with all that can join it.
    [[nodiscard]] Classroom classWithAll() const { return handInAll().first; }
    [[nodiscard]] const Group& chosen() const;

    void accept() override;

private:
    struct Row {
        QString text;

        bool isMistake = false;
    };

    [[nodiscard]] std::pair<Classroom, QList<Row>> handInAll() const;
    void pasteClipboard();
    void read();
    void showRows(const QString& refusal);

    std::function<Classroom()> m_classroom;
    std::vector<MachineCode::Found> m_found;
    Job m_job{this};
    QPlainTextEdit* m_text;
    QListWidget* m_list;
    QLabel* m_summary;
    QPushButton* m_use;
};

} // namespace hexapawn
