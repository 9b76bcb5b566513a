#pragma once

#include "core/machine/bead.h"
#include "ui/pages/classroom/class_figures.h"

#include <QAbstractTableModel>
#include <QModelIndex>

namespace hexapawn {

/// A row for each group: a way to its machine, its figures, and a column for each box that has
/// lost a bead.
class ClassModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Open, Games, Wins, Beads, WaysLeft, FirstBox };

    ClassModel(const ClassFigures& shown, QObject* parent)
        : QAbstractTableModel(parent), figures(shown) {}

    const ClassFigures& figures;

    /// Call whenever the figures have changed.
    void refresh() {
        beginResetModel();
        endResetModel();
    }
    [[nodiscard]] BoxId boxIn(int column) const { return figures.boxes[column - FirstBox]; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(figures.rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : FirstBox + static_cast<int>(figures.boxes.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
};

} // namespace hexapawn
