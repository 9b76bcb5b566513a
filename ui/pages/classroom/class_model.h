#pragma once

#include "core/machine/bead.h"
#include "ui/pages/classroom/class_figures.h"

#include <QAbstractTableModel>
#include <QModelIndex>

namespace hexapawn {

/// A row for each group: a way to its machine, its figures, and a column for each box that has lost
/// a bead, for each dial, or for each game.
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
        return subject == Subject::Boxes && column >= FirstOfMany && !figures.setup.hasDials()
                   ? std::optional(figures.boxes[column - FirstOfMany])
                   : std::nullopt;
    }
    [[nodiscard]] std::optional<Clue> clueIn(int column) const {
        return subject == Subject::Boxes && column >= FirstOfMany && figures.setup.hasDials()
                   ? std::optional(static_cast<Clue>(column - FirstOfMany))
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
        const auto parts = static_cast<int>(
            figures.setup.hasDials() ? figures.setup.variant->family().clueKeywords.size()
                                     : std::ssize(figures.boxes));
        const int many = subject == Subject::Boxes ? parts : m_rounds;
        return parent.isValid() ? 0 : FirstOfMany + many;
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
