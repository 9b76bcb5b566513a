#include "ui/pages/kit/teachers_key.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/words/names.h"

#include <set>

namespace hexapawn {

namespace {

/// With its losing arrows crossed out.
LabelLook solvedLabel(const Machine& machine, BoxId box) {
    LabelLook look(machine, box);
    for (const Bead bead : machine.boxMap().beadsOf(box)) {
        look.counts[indexOf(bead.marker)] = machine.boxMap().valueOf(bead) == Value::Loss ? 0 : 1;
    }
    return look;
}

/// Those that a machine opens if it never makes a losing move.
std::vector<BoxId> boxesOfPerfectPlay(const BoxMap& map) {
    std::vector<bool> comesUp(map.nodeCount());
    comesUp.front() = true;
    std::set<BoxId> boxes;
    for (int index = 0; index < map.nodeCount(); ++index) {
        const Node& node = map.node(static_cast<NodeId>(index));
        if (comesUp[index] && node.opensBox()) {
            boxes.insert(node.box);
        }
        for (const NodeId next : node.successors()) {
            comesUp[indexOf(next)] =
                comesUp[indexOf(next)] || (comesUp[index] && map.node(next).value != Value::Loss);
        }
    }
    return {boxes.begin(), boxes.end()};
}

int countBeads(const BoxMap& map, const std::vector<BoxId>& boxes, bool losing) {
    int count = 0;
    for (const BoxId box : boxes) {
        count += static_cast<int>(std::ranges::count_if(map.beadsOf(box), [&](Bead bead) {
            return (map.valueOf(bead) == Value::Loss) == losing;
        }));
    }
    return count;
}

/// Under each stand its losing beads, or else its others.
Steps<Done> printSolved(KitPages& pages, const Machine& machine, const std::vector<BoxId>& boxes,
                        bool listsLosing) {
    const GameArt& art = artOf(machine.setup());
    return pages.flow(
        static_cast<int>(boxes.size()), {26 * mm, 30 * mm},
        [&, listsLosing](int index, const QRectF& cell) {
            const LabelLook look = solvedLabel(machine, boxes[index]);
            const QRectF picture =
                fitted(art.labelCells(), {cell.left() + (1.5 * mm), cell.top(), 23 * mm, 23 * mm});
            art.paintLabel(pages.painter(), picture, look, pages.theme());
            fillRounded(pages.painter(), picture, 0, Qt::NoBrush, cuttingLine());
            const QRectF line(cell.left() + (1.5 * mm), picture.bottom() + (0.5 * mm), 23 * mm,
                              4.5 * mm);
            paintText(pages.painter(), line, QString::number(machine.boxMap().numberOf(look.id)),
                      {.size = 3.4 * mm, .bold = true});
            const auto beads = look.map->beadsOf(look.id);
            const double pitch = std::min(4 * mm, 16 * mm / beads.size());
            QPointF place(line.left() + (8.5 * mm), line.center().y());
            for (const Bead bead : beads) {
                if ((look.counts[indexOf(bead.marker)] == 0) == listsLosing) {
                    paintBead(pages.painter(), bead.marker, place, 0.4 * pitch, pages.theme());
                    place.rx() += pitch;
                }
            }
        });
}

} // namespace

Steps<Done> TeachersKey::print(KitPages& pages, Setup setup) {
    const Machine machine(setup);
    const BoxMap& map = machine.boxMap();
    pages.start(tr("The teacher's key"));
    std::vector<BoxId> faulty;
    std::ranges::copy_if(map.boxIds(), std::back_inserter(faulty),
                         [&](BoxId box) { return countBeads(map, {box}, true) > 0; });
    pages.heading(tr("The %Ln losing bead(s)", nullptr, countBeads(map, faulty, true)));
    pages.paragraph(setup.rule.changesEveryBox()
                        ? tr("After these, a perfect player wins. They should grow rare.")
                        : tr("After these, a perfect player wins. A group that has taken out any "
                             "other bead has made a slip."));
    auto losing = printSolved(pages, machine, faulty, true);
    co_yield losing;

    if (map.node(NodeId::Start).value == Value::Loss) {
        pages.paragraph(tr("This machine is never finished: perfect play beats its side."));
        co_return Done();
    }
    const std::vector<BoxId> needed = boxesOfPerfectPlay(map);
    pages.heading(
        tr("The finished machine: %1 boxes with %2")
            .arg(Names::number(std::ssize(needed)), Names::beads(countBeads(map, needed, false))));
    pages.paragraph(tr("It is unbeatable when these boxes hold just these beads. No game reaches "
                       "the other boxes then, so their beads do not matter."));
    auto finished = printSolved(pages, machine, needed, false);
    co_yield finished;
    co_return Done();
}

} // namespace hexapawn
