#pragma once

#include "core/analysis/ways.h"
#include "core/base/steps.h"
#include "core/play/classroom.h"
#include "core/play/pool.h"

#include <QColor>
#include <QPolygonF>

namespace hexapawn {

/// What the class page shows, worked out once for its chart, table and picture.
struct ClassFigures {
    Q_DECLARE_TR_FUNCTIONS(ClassFigures)

public:
    struct Row {
        Group group;
        bool isPool = false;
        /// Among the groups.
        int place = 0;
        std::int64_t waysLeft = 0;
        /// Games (for the pool, rounds), and how easy it is to beat after them: as a share of a new
        /// machine's ways or, since those seldom go under rewards, as the chance of best play.
        QPolygonF curve{};
        BeadRecords records{};
        /// By game: the bead that went, if only one did.
        std::vector<std::optional<Bead>> lessons{};
        /// The game or round after which it was unbeatable.
        std::optional<int> provedIn{};

        [[nodiscard]] QColor color() const;
        /// Those whose arrows have no bead left.
        [[nodiscard]] ShortList<Bead, maxMoves> lostIn(BoxId box) const;
    };

    enum class Pooling : std::uint8_t { Off, On };

    static Steps<ClassFigures> of(Classroom classroom, Pooling pooling);

    [[nodiscard]] bool countsWays() const { return setup.rule.blamesOneBead(); }
    /// The result in a sentence, and what backs it.
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString details() const;
    /// Of the group that has played most.
    [[nodiscard]] int rounds() const;
    /// The one that got furthest, and of those the quickest.
    [[nodiscard]] const Row& bestGroup() const;
    [[nodiscard]] const Row& rowOfGroup(int place) const { return rows.at(place + (pool ? 1 : 0)); }

    /// Those that a group has lost and the pool has not.
    [[nodiscard]] ShortList<Bead, maxMoves> keptByThePoolIn(BoxId box) const;
    [[nodiscard]] bool isNeededByThePool(BoxId box) const {
        return m_waysOfThePool.value().reaches(box);
    }

    Setup setup;
    std::int64_t waysAtFirst = 0;
    /// The pool, if there is one, comes first.
    std::vector<Row> rows;
    std::optional<Pool> pool;
    /// Those that have lost a bead in any row.
    std::vector<BoxId> boxes;

private:
    void addRow(Row row);

    [[nodiscard]] QString standingOf(const Row& row) const;
    [[nodiscard]] QString bestAlone() const;
    [[nodiscard]] QString together() const;
    [[nodiscard]] bool isPoolAhead() const;

    std::optional<Ways> m_waysOfThePool;
};

} // namespace hexapawn
