#pragma once

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace hexapawn {

/// A link or a code to hand on, with a button that copies it.
class LinkBox : public QWidget {
    Q_OBJECT

public:
    explicit LinkBox(QWidget* parent);

    /// An empty text hides the box, and leaves the note.
    void display(const QString& text, const QString& note);
    [[nodiscard]] QString text() const;
    /// For the dialog's row of buttons.
    [[nodiscard]] QPushButton* copyButton() const { return m_copy; }

private:
    QPlainTextEdit* m_text;
    QLabel* m_note;
    QPushButton* m_copy;
};

} // namespace hexapawn
