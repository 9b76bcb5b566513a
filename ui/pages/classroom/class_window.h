#pragma once

#include "core/written/import.h"
#include "ui/look/views/bar.h"
#include "ui/look/views/side_window.h"
#include "ui/model/documents/class_document.h"
#include "ui/model/documents/undo_history.h"
#include "ui/pages/classroom/class_chart.h"
#include "ui/pages/classroom/class_figures.h"
#include "ui/pages/classroom/class_table.h"
#include "ui/pages/dialogs/prompts.h"

#include <QAction>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QImage>

class QLabel;

namespace hexapawn {

/// Compares the groups of a class, and pools them.
class ClassWindow : public SideWindow {
    Q_OBJECT

public:
    /// The machine of `history` is the kind that a new class has, and can be added as a group.
    ClassWindow(ClassDocument& document, const UndoHistory& history, QSize size);

    /// Opens the import dialog with those texts, or else for typing.
    void addGames(const std::vector<Source>& sources = {});
    /// Brains and classes join at once, and written games go to the import dialog.
    void addFiles(const QStringList& paths);
    void open(const QString& path);
    void save();

signals:
    void machineChosen(const hexapawn::Group& group);

protected:
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    static FileKind classes();
    /// The class, or an empty one of the main window's kind.
    [[nodiscard]] Classroom classroom() const;
    [[nodiscard]] std::optional<int> chosenGroup() const;
    [[nodiscard]] QImage picture() const;

    void addFileMenu();
    void addGroupMenu();
    /// Has `edit` change a copy of the class, and reports a refusal.
    void change(const std::function<void(Classroom&)>& edit);
    void askForName(const QString& suggestion, const std::function<void(const QString&)>& use);
    void chooseClass(const QString& folder);
    void saveAs();
    void refresh();
    void followChoice();

    ClassDocument& m_document;
    const UndoHistory& m_history;
    ClassFigures m_figures;
    ClassChart* m_chart;
    ClassTable* m_table;
    QLabel* m_trouble;
    QAction* m_pool = nullptr;
    QAction* m_undo = nullptr;
    QList<QAction*> m_needGroups;
    QList<QAction*> m_needChoice;
};

} // namespace hexapawn
