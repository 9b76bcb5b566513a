#include "ui/pages/classroom/class_model.h"

#include "ui/look/words/names.h"

namespace hexapawn {

QVariant ClassModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole && (role != Qt::ToolTipRole || index.column() < FirstBox)) {
        return {};
    }
    const ClassFigures::Row& row = figures.rows[index.row()];
    const Brain& brain = *row.group.brain;
    if (index.column() < FirstBox) {
        return QStringList{tr("Open"), Names::number(brain.games()),
                           Names::number(brain.score().losses), Names::number(brain.jar().count),
                           Names::number(row.waysLeft)}
            .at(index.column());
    }
    QStringList lost;
    for (const Bead bead : row.lostIn(boxIn(index.column()))) {
        lost << tr("%1, lost in game %2")
                    .arg(Names::of(bead.marker),
                         Names::number(
                             row.records[indexOf(bead.box)][indexOf(bead.marker)].lastRemovedIn));
    }
    return lost.join(u'\n');
}

QVariant ClassModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return figures.rows[section].group.name;
    }
    return section >= FirstBox ? Names::box(BoxMap::of(figures.setup), boxIn(section))
                               : QStringList{tr("Its machine"), tr("Games"), tr("Players' wins"),
                                             tr("Beads taken"), tr("Ways left")}
                                     .at(section);
}

} // namespace hexapawn
