#pragma once

#include "core/written/import.h"

#include <QDropEvent>
#include <QKeyEvent>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QResizeEvent>
#include <QTextCursor>
#include <QWidget>

namespace hexapawn {

/// Written games as text, with line numbers. Its lines are those that messages count.
class GamesEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    GamesEditor(const Source& source, QWidget* parent);

    /// The file's, or the group's.
    QString name;

    [[nodiscard]] int currentLine() const { return textCursor().blockNumber() + 1; }
    void goToLine(int line);
    void markMistakes(const std::vector<Entry>& entries);
    /// Turns the entries' lines into comments, as one undo step.
    void leaveOut(const std::vector<Entry>& entries);
    [[nodiscard]] bool isLeftOut(int line) const;
    void putBack(int line);

signals:
    void filesDropped(const QStringList& paths);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    [[nodiscard]] QTextCursor startOf(int line) const;
    void placeNumbers();
    void paintNumbers();

    QWidget* m_numbers;
};

} // namespace hexapawn
