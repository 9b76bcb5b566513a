#pragma once

#include "ui/pages/classroom/class_figures.h"
#include "ui/pages/classroom/class_model.h"

#include <QKeyEvent>
#include <QTableView>
#include <QWidget>

namespace hexapawn {

/// The groups' figures, and box by box which group lost which bead.
class ClassTable : public QTableView {
    Q_OBJECT

public:
    ClassTable(const ClassFigures& figures, QWidget* parent);

    /// Call whenever the figures have changed.
    void refresh();
    void setSubject(ClassModel::Subject subject);
    void fitToFont();
    /// The size at which nothing scrolls.
    [[nodiscard]] QSize fullSize() const;

signals:
    void opened(int row);
    /// `row` is negative if none is chosen.
    void boxOpened(int row, hexapawn::BoxId box);
    void gameOpened(hexapawn::GroupsGame game);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    ClassModel* m_model;
};

} // namespace hexapawn
