#pragma once

#include "ui/model/work/job.h"
#include "ui/pages/classroom/class_figures.h"
#include "ui/pages/classroom/class_model.h"
#include "ui/table/area/page.h"

namespace hexapawn {

class ClassChart;
class ClassTable;

/// Compares the groups of a class, and pools them.
class ClassPage : public Page {
    Q_OBJECT

public:
    explicit ClassPage(QWidget* parent);

    void display(const Classroom& classroom);
    [[nodiscard]] QImage picture();

signals:
    /// With the chosen group's name, if one is chosen.
    void typingRequested(const QString& group);
    void linksRequested();
    void classesRequested();
    /// With the game to begin at, from 1.
    void correctionRequested(const hexapawn::Group& group, int game);
    void filesRequested();
    void ownMachineRequested();
    void renameRequested(const hexapawn::Group& group);
    void removeRequested(const hexapawn::Group& group);
    void machineChosen(const hexapawn::Group& group);

protected:
    void place(const AreaLayout& places) override;
    void focusStart() override;

private:
    [[nodiscard]] std::optional<Group> chosenGroup() const;
    void addTools();
    void addDetailTools();
    void showDetails();
    void openBox(int row, BoxId box);
    void workOutFigures();
    void showFigures();
    void followChoice();

    Classroom m_classroom;
    ClassFigures m_figures;
    Job m_job{this};
    ClassChart* m_chart;
    /// The table, under a bar of its own.
    QWidget* m_details;
    Bar* m_detailBar;
    ClassTable* m_table;
    QAction* m_type = nullptr;
    QAction* m_pool = nullptr;
    QAction* m_byPart = nullptr;
    QAction* m_showsDetails = nullptr;
    QList<QAction*> m_needChoice;
};

} // namespace hexapawn
