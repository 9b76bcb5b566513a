#include "ui/pages/classroom/class_model.h"

#include "core/written/written_game.h"
#include "ui/games/presentation.h"
#include "ui/look/words/names.h"

#include <QTextDocument>

namespace hexapawn {

std::optional<GroupsGame> ClassModel::gameAt(const QModelIndex& index) const {
    const ClassFigures::Row& row = figures.rows[index.row()];
    const int number = index.column() - FirstOfMany + 1;
    const bool exists = subject == Subject::Games && !row.isPool && number > 0 &&
                        number <= row.group.brain->games();
    return exists ? std::optional(GroupsGame{row.place, number}) : std::nullopt;
}

QString ClassModel::describe(const ClassFigures::Row& row, BoxId box) const {
    QStringList lines;
    for (const Bead bead : row.lostIn(box)) {
        lines << tr("%1, lost in game %2")
                     .arg(Names::of(bead.marker),
                          Names::number(
                              row.records[indexOf(bead.box)][indexOf(bead.marker)].lastRemovedIn));
    }
    if (row.isPool) {
        for (const Bead bead : figures.keptByThePoolIn(box)) {
            lines << (figures.isNeededByThePool(box)
                          ? tr("%1, still there: the pool has not lost with this bead")
                          : tr("%1, not needed: the pool never opens this box now"))
                         .arg(Names::of(bead.marker));
        }
    }
    return lines.join(u'\n');
}

QString ClassModel::describe(GroupsGame game) const {
    const ClassFigures::Row& row = figures.rowOfGroup(game.group);
    const Brain& brain = *row.group.brain;
    QStringList lines{WrittenGame::write(brain.setup(), brain.gameLog().game(game.number)),
                      QStringList{tr("The players won."), tr("A draw."), tr("The machine won.")}.at(
                          static_cast<int>(brain.valueOfGame(game.number)))};
    if (const auto lost = row.lessons[game.number - 1]) {
        lines << tr("Out of box %1 went %2.")
                     .arg(brain.boxMap().numberOf(lost->box))
                     .arg(Names::the(lost->marker));
    }
    if (!isPassedOver(game)) {
        return lines.join(u'\n');
    }
    if (figures.setup.hasDials()) {
        return (lines << tr("Passed over in the pool, whose dials would have played another move."))
            .join(u'\n');
    }
    const auto known = figures.pool.value().passedOver.at(game);
    lines << (known ? tr("Passed over in the pool: %1 had left box %2 already, in game %3 of %4.")
                          .arg(Names::the(known->bead.marker),
                               QString::number(brain.boxMap().numberOf(known->bead.box)),
                               Names::number(known->from.number),
                               figures.rowOfGroup(known->from.group).group.name)
                    : tr("Passed over in the pool, whose box was not empty."));
    return lines.join(u'\n');
}

QVariant ClassModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::ToolTipRole && index.column() >= FirstOfMany) {
        // A tool tip guesses whether its text is HTML, and this holds groups' names.
        const QString words = data(index, Qt::DisplayRole).toString();
        return words.isEmpty() ? QString() : Qt::convertFromPlainText(words, Qt::WhiteSpaceNormal);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    const ClassFigures::Row& row = figures.rows[index.row()];
    const Brain& brain = *row.group.brain;
    if (index.column() < FirstOfMany) {
        return QStringList{tr("Open"), Names::number(brain.games()),
                           Names::number(brain.score().losses), Names::number(brain.corrections()),
                           Names::number(row.waysLeft)}
            .at(index.column());
    }
    if (const auto box = boxIn(index.column())) {
        return describe(row, *box);
    }
    if (const auto clue = clueIn(index.column())) {
        return Names::withSign(brain.dials()[*clue]);
    }
    if (row.isPool) {
        const std::vector<int>& games = figures.pool.value().gamesByRound;
        const int round = index.column() - FirstOfMany + 1;
        return Names::games(games[round] - games[round - 1]);
    }
    const auto game = gameAt(index);
    return game ? describe(*game) : QString();
}

QVariant ClassModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return figures.rows[section].group.name;
    }
    if (const auto box = boxIn(section)) {
        return Names::box(BoxMap::of(figures.setup), *box);
    }
    if (const auto clue = clueIn(section)) {
        return wordsOf(figures.setup).clueName(*clue);
    }
    const QString corrections =
        figures.setup.hasDials() ? tr("Losses learned from") : tr("Beads taken");
    return section >= FirstOfMany ? tr("Game %1").arg(Names::number(section - FirstOfMany + 1))
                                  : QStringList{tr("Its machine"), tr("Games"), tr("Players' wins"),
                                                corrections, tr("Ways left")}
                                        .at(section);
}

} // namespace hexapawn
