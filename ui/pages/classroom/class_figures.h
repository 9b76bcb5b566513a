#pragma once

#include "core/base/steps.h"
#include "core/play/classroom.h"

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
        /// Games, and how easy it is to beat after them: as a share of a new machine's ways or,
        /// since those seldom go under rewards, as the chance of best play.
        QPolygonF curve{};
        BeadRecords records{};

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

    Setup setup;
    std::int64_t waysAtFirst = 0;
    /// The pool, if there is one, comes first.
    std::vector<Row> rows;
    int passedOver = 0;
    /// Those that have lost a bead in any row.
    std::vector<BoxId> boxes;

private:
    void addRow(Row row);
    [[nodiscard]] const Row& bestGroup() const;
    [[nodiscard]] QString standingOf(const Row& row) const;
};

} // namespace hexapawn
