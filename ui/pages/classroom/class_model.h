#pragma once

#include "core/machine/bead.h"
#include "ui/pages/classroom/class_figures.h"

#include <QAbstractTableModel>
#include <QModelIndex>

namespace hexapawn {

/// A row for each group: a way to its machine, its figures, and a column for each box that has lost
/// a bead, or for each game.
class ClassModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Open, Games, Wins, Beads, WaysLeft, FirstOfMany };
    enum class Subject : std::uint8_t { Boxes, Games };

    ClassModel(const ClassFigures& shown, QObject* parent)
        : QAbstractTableModel(parent), figures(shown) {}

    const ClassFigures& figures;
    /// Of the many columns. It takes effect with `refresh`.
    Subject subject = Subject::Boxes;

    /// Call whenever the figures have changed.
    void refresh() {
        beginResetModel();
        m_rounds = figures.rounds();
        endResetModel();
    }
    /// Each gives nothing for a column that is about something else.
    [[nodiscard]] std::optional<BoxId> boxIn(int column) const {
        return subject == Subject::Boxes && column >= FirstOfMany
                   ? std::optional(figures.boxes[column - FirstOfMany])
                   : std::nullopt;
    }
    [[nodiscard]] std::optional<GroupsGame> gameAt(const QModelIndex& index) const;
    [[nodiscard]] bool isPassedOver(GroupsGame game) const {
        return figures.pool && figures.pool->passedOver.contains(game);
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(figures.rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0
                                : FirstOfMany + (subject == Subject::Boxes
                                                     ? static_cast<int>(figures.boxes.size())
                                                     : m_rounds);
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] QString describe(const ClassFigures::Row& row, BoxId box) const;
    [[nodiscard]] QString describe(GroupsGame game) const;

    int m_rounds = 0;
};

} // namespace hexapawn
