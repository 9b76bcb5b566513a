#include "ui/pages/classroom/class_figures.h"

#include "ui/look/paint/theme.h"
#include "ui/look/words/names.h"
#include "ui/look/words/scene_captions.h"

#include <QLocale>

namespace hexapawn {

QColor ClassFigures::Row::color() const {
    if (isPool) {
        return Theme::current().text;
    }
    // Steps of the golden angle keep neighbours apart, however many there are.
    const bool isDark = &Theme::current() == &Theme::dark();
    return QColor::fromHsl((210 + (place * 137)) % 360, 175,
                           (isDark ? 165 : 100) + (place / 8 % 2 * 25));
}

ShortList<Bead, maxMoves> ClassFigures::Row::lostIn(BoxId box) const {
    ShortList<Bead, maxMoves> lost;
    for (const Bead bead : group.brain->boxMap().beadsOf(box)) {
        if (group.brain->machine().count(bead) == 0) {
            lost.append(bead);
        }
    }
    return lost;
}

Steps<ClassFigures> ClassFigures::of(Classroom classroom, Pooling pooling) {
    // A lesson's worth of games on a small board is done at once.
    constexpr int fewGames = 500;
    const bool isLong = classroom.games() > fewGames || !BoxMap::of(classroom.setup).fitsOnATable();
    ClassFigures figures;
    figures.setup = classroom.setup;
    figures.waysAtFirst = Ways(Machine(classroom.setup)).toBeatIt();
    for (int place = pooling == Pooling::On && !classroom.groups.empty() ? -1 : 0;
         place < std::ssize(classroom.groups); ++place) {
        if (isLong) {
            co_yield Progress();
        }
        if (place < 0) {
            const Pool pool = poolOf(classroom);
            figures.passedOver = pool.passedOver;
            figures.addRow({.group = {tr("The whole class"), pool.brain}, .isPool = true});
        } else {
            figures.addRow({.group = classroom.groups[place], .place = place});
        }
    }
    std::ranges::copy_if(
        BoxMap::of(classroom.setup).boxIds(), std::back_inserter(figures.boxes), [&](BoxId box) {
            return std::ranges::any_of(figures.rows,
                                       [&](const Row& row) { return !row.lostIn(box).empty(); });
        });
    co_return figures;
}

void ClassFigures::addRow(Row row) {
    constexpr int mostPoints = 200;
    const Brain& brain = *row.group.brain;
    Machine machine(setup);
    for (int game = 0; game <= brain.games(); ++game) {
        if (game > 0) {
            machine.learn(brain.gameLog().game(game));
        }
        if (game % (1 + (brain.games() / mostPoints)) == 0 || game == brain.games()) {
            row.curve << QPointF(
                game, countsWays() ? static_cast<double>(Ways(machine).toBeatIt()) /
                                         static_cast<double>(std::max<std::int64_t>(1, waysAtFirst))
                                   : BestPlay(machine).chanceAt(NodeId::Start));
        }
    }
    row.waysLeft = Ways(machine).toBeatIt();
    row.records = beadRecordsOf(brain).result();
    rows.push_back(std::move(row));
}

const ClassFigures::Row& ClassFigures::bestGroup() const {
    return *std::ranges::min_element(rows.begin() + (rows.front().isPool ? 1 : 0), rows.end(), {},
                                     [](const Row& row) { return row.curve.last().y(); });
}

QString ClassFigures::standingOf(const Row& row) const {
    if (row.waysLeft == 0) {
        return tr("unbeatable");
    }
    return countsWays() ? tr("%Ln way(s) left", nullptr, static_cast<int>(row.waysLeft))
                        : tr("loses %1 at worst").arg(Names::percent(row.curve.last().y()));
}

QString ClassFigures::headline() const {
    if (rows.empty()) {
        return {};
    }
    constexpr int mostNames = 3;
    QStringList names;
    for (const Row& row : rows) {
        if (!row.isPool && row.curve.last().y() == bestGroup().curve.last().y()) {
            names << row.group.name;
        }
    }
    const QString best = tr("Furthest alone: %1, %2.")
                             .arg(names.size() > mostNames ? tr("%1 groups").arg(names.size())
                                                           : QLocale().createSeparatedList(names),
                                  standingOf(bestGroup()));
    return rows.front().isPool ? tr("Together: %1.").arg(standingOf(rows.front())) + u' ' + best
                               : best;
}

QString ClassFigures::details() const {
    if (rows.empty() || !rows.front().isPool) {
        return tr("Press Pool to teach one machine from all groups' games.");
    }
    const Brain& pool = *rows.front().group.brain;
    const auto further = static_cast<int>(bestGroup().waysLeft - rows.front().waysLeft);
    return sentences(
        {countsWays() && further > 0
             ? tr("Together the class knocked down %Ln more flag(s) than any group alone.", nullptr,
                  further)
             : QString(),
         tr("The pool learned %1, and passed over %2 whose bead had already gone.")
             .arg(Names::games(pool.games()), Names::number(passedOver))});
}

} // namespace hexapawn
