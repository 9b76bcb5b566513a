#pragma once

#include "ui/pages/classroom/class_model.h"

#include <QStyledItemDelegate>

namespace hexapawn {

/// Paints the cells of the class's table.
class ClassCells : public QStyledItemDelegate {
    Q_OBJECT

public:
    ClassCells(const ClassModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    void paintBeads(QPainter& painter, QRectF cell, const ClassFigures::Row& row, BoxId box,
                    double em) const;
    void paintGame(QPainter& painter, const QRectF& cell, GroupsGame game, double em) const;

    const ClassModel& m_model;
};

} // namespace hexapawn
