#include "ui/pages/classroom/class_figures.h"

#include "ui/look/paint/theme.h"
#include "ui/look/words/names.h"
#include "ui/look/words/scene_captions.h"

#include <QLocale>

namespace hexapawn {

QColor ClassFigures::Row::color() const {
    if (isPool) {
        return &Theme::current() == &Theme::dark() ? flagColor : flagColor.darker(115);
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
    figures.waysAtFirst = Ways(*AnyLearner(classroom.setup)).toBeatIt();
    for (int place = pooling == Pooling::On && !classroom.groups.empty() ? -1 : 0;
         place < std::ssize(classroom.groups); ++place) {
        if (isLong) {
            co_yield Progress();
        }
        if (place < 0) {
            const Pool& pool = figures.pool.emplace(classroom);
            figures.m_waysOfThePool.emplace(pool.brain->learner());
            figures.addRow({.group = {tr("The whole class"), pool.brain}, .isPool = true});
        } else {
            figures.addRow({.group = classroom.groups[place], .place = place});
        }
    }
    std::ranges::copy_if(
        BoxMap::of(classroom.setup).boxIds(), std::back_inserter(figures.boxes), [&](BoxId box) {
            return !classroom.setup.hasDials() &&
                   std::ranges::any_of(figures.rows,
                                       [&](const Row& row) { return !row.lostIn(box).empty(); });
        });
    co_return figures;
}

void ClassFigures::addRow(Row row) {
    constexpr int mostPoints = 200;
    const Brain& brain = *row.group.brain;
    Replay replay(brain);
    const Learner& machine = *replay.learner();
    const int last =
        row.isPool ? static_cast<int>(pool.value().gamesByRound.size()) - 1 : brain.games();
    for (int round = 0; round <= last; ++round) {
        const int games = row.isPool ? pool.value().gamesByRound[round] : round;
        while (std::ssize(row.lessons) < games) {
            const Lesson lesson = replay.next();
            row.lessons.push_back(lesson.size() == 1 && lesson[0].amount < 0
                                      ? std::optional(lesson[0].bead)
                                      : std::nullopt);
        }
        if (!row.provedIn && games >= brain.provedIn().value_or(INT_MAX)) {
            row.provedIn = round;
        }
        if (round % (1 + (last / mostPoints)) == 0 || round == last || round == row.provedIn) {
            row.curve << QPointF(
                round, countsWays()
                           ? static_cast<double>(Ways(machine).toBeatIt()) /
                                 static_cast<double>(std::max<std::int64_t>(1, waysAtFirst))
                           : BestPlay(machine).chanceAt(NodeId::Start));
        }
    }
    row.waysLeft = Ways(machine).toBeatIt();
    row.records = beadRecordsOf(brain).result();
    rows.push_back(std::move(row));
}

namespace {

/// Less is better.
std::pair<double, int> rankOf(const ClassFigures::Row& row) {
    return {row.curve.last().y(), row.provedIn.value_or(0)};
}

} // namespace

const ClassFigures::Row& ClassFigures::bestGroup() const {
    return *std::ranges::min_element(rows.begin() + (pool ? 1 : 0), rows.end(), {}, rankOf);
}

int ClassFigures::rounds() const {
    int most = 0;
    for (const Row& row : rows) {
        most = std::max(most, qRound(row.curve.last().x()));
    }
    return most;
}

ShortList<Bead, maxMoves> ClassFigures::keptByThePoolIn(BoxId box) const {
    ShortList<Bead, maxMoves> kept;
    for (const Bead bead : BoxMap::of(setup).beadsOf(box)) {
        const auto hasLost = [&](const Row& row) {
            return row.group.brain->machine().count(bead) == 0;
        };
        if (!hasLost(rows.front()) && std::ranges::any_of(rows, hasLost)) {
            kept.append(bead);
        }
    }
    return kept;
}

QString ClassFigures::standingOf(const Row& row) const {
    if (row.provedIn) {
        return tr("unbeatable after %Ln game(s)", nullptr, *row.provedIn);
    }
    return countsWays() ? tr("%Ln way(s) left", nullptr, static_cast<int>(row.waysLeft))
                        : tr("loses %1 at worst").arg(Names::percent(row.curve.last().y()));
}

QString ClassFigures::headline() const {
    if (rows.empty()) {
        return {};
    }
    if (!pool) {
        return bestAlone();
    }
    return isPoolAhead() ? tr("Together, the class learned faster than any group.") : together();
}

bool ClassFigures::isPoolAhead() const {
    // The area under a curve, which stays level after the group's last game.
    const auto slownessOf = [last = rounds()](const Row& row) {
        double area = (last - row.curve.last().x()) * row.curve.last().y();
        for (int point = 1; point < row.curve.size(); ++point) {
            area += (row.curve[point].x() - row.curve[point - 1].x()) * row.curve[point].y();
        }
        return area;
    };
    return rankOf(rows.front()) <= rankOf(bestGroup()) &&
           std::ranges::all_of(rows.begin() + 1, rows.end(), [&](const Row& row) {
               return slownessOf(rows.front()) < slownessOf(row);
           });
}

QString ClassFigures::together() const {
    const Row& row = rows.front();
    return row.provedIn ? tr("Together: unbeatable after %Ln game(s) each.", nullptr, *row.provedIn)
                        : tr("Together: %1.").arg(standingOf(row));
}

QString ClassFigures::bestAlone() const {
    constexpr int mostNames = 3;
    QStringList names;
    for (const Row& row : rows) {
        if (!row.isPool && rankOf(row) == rankOf(bestGroup())) {
            names << row.group.name;
        }
    }
    return tr("Best alone: %1, %2.")
        .arg(names.size() > mostNames ? tr("%1 groups").arg(names.size())
                                      : QLocale().createSeparatedList(names),
             standingOf(bestGroup()));
}

QString ClassFigures::details() const {
    return pool ? sentences({isPoolAhead() ? together() : QString(), bestAlone()})
                : tr("Press Pool to teach one machine from all groups' games.");
}

} // namespace hexapawn
