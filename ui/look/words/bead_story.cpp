#include "ui/look/words/bead_story.h"

#include "core/analysis/forced_line.h"
#include "ui/look/words/names.h"

namespace hexapawn {

BeadStory::BeadStory(const Scene& scene, Bead bead, const BeadRecord& record)
    : lostIn(record.lastRemovedIn) {
    const Machine& machine = scene.brain->machine();
    const BoxMap& map = scene.boxMap();
    const bool rewards = scene.setup().rule.changesEveryBox();
    const int count = machine.count(bead);
    percent = Names::percent(count == 0 ? 0 : 1.0 * count / machine.total(bead.box));
    chance = count == 0 ? tr("taken away") : tr("%1 chance").arg(percent);
    if (rewards && count > 0) {
        chance += u'\n' + Names::beads(count);
    }

    verdict = QStringList{tr("A losing move: whatever it tries next, you can win."),
                          tr("With perfect play, nobody wins."),
                          tr("A winning move: whatever you try next, it can win.")}
                  .at(static_cast<int>(map.valueOf(bead)));
    const NodeId node = map.box(bead.box).node;
    forced =
        forcedLine(map.graph(), map.position(node), map.node(node).moves[indexOf(bead.marker)]);

    const bool isOut = !scene.isRecorded() && scene.pickedBeads().contains(bead);
    const int picked = record.picked + (isOut ? 1 : 0);
    QStringList sentences{picked == 0 ? tr("Never drawn.")
                                      : tr("Drawn %Ln time(s).", nullptr, picked)};
    if (record.added > 0) {
        sentences << (map.graph().hasDraws() ? tr("Wins and draws have earned it %1.")
                                             : tr("Wins have earned it %1."))
                         .arg(Names::beads(record.added));
    }
    if (lostIn > 0) {
        sentences
            << (rewards ? tr("Defeats have cost it %1, last in game %2.")
                              .arg(Names::beads(record.removed), Names::number(lostIn))
                        : tr("It went when the machine lost game %1.").arg(Names::number(lostIn)));
    }
    past = sentences.join(u' ');
    if (lostIn == 0 || rewards) {
        return;
    }

    const Game& game = scene.brain->gameLog().game(lostIn);
    if (const Bead last = map.beadsPickedIn(game).back(); last != bead) {
        whyBlamed = tr("After it, box %1 had only one bead: no choice, so no blame.")
                        .arg(map.numberOf(last.box));
        for (const Move move : game.moves()) {
            if (map.node(blamedAt).box == bead.box) {
                blamedFor.append(move);
            } else {
                blamedAt = map.after(blamedAt, move);
            }
        }
    }
}

} // namespace hexapawn
