#pragma once

#include "core/written/import.h"

#include <QDropEvent>
#include <QKeyEvent>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QResizeEvent>
#include <QTextCursor>
#include <QTimer>
#include <QWidget>

namespace hexapawn {

/// Written games as text, with line numbers. Its lines are those that messages count.
class GamesEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    GamesEditor(const Source& source, QWidget* parent);

    /// The file's, or the group's.
    QString name;

    /// All of it, even while a long one is still flowing in.
    [[nodiscard]] QString text() const {
        return document()->isModified() ? toPlainText() : m_given;
    }
    [[nodiscard]] int currentLine() const { return textCursor().blockNumber() + 1; }
    void goToLine(int line);
    void markMistakes(const std::vector<Entry>& entries);
    /// Turns the entries' lines into comments, as one undo step.
    void leaveOut(const std::vector<Entry>& entries);
    [[nodiscard]] bool isLeftOut(int line) const;
    void putBack(int line);
    /// Takes the entry's lines out, and leaves a mark where they stood.
    void takeOut(const Entry& entry);
    /// Writes a line at that mark or, without one, at the end.
    void writeGame(const QString& game);

signals:
    void edited();
    /// The last of a long text has flowed in.
    void filled();
    void filesDropped(const QStringList& paths);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    [[nodiscard]] QTextCursor startOf(int line) const;
    void addLines();
    /// Adds lines until that one is there.
    void fillUpTo(int line);
    void placeNumbers();
    void paintNumbers();

    QWidget* m_numbers;
    QString m_given;
    /// What of `m_given` is not in the document yet.
    QStringView m_rest;
    QTimer m_filling;
    /// It follows the text as that is edited.
    QTextCursor m_gap;
};

} // namespace hexapawn
