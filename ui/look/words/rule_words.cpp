#include "ui/look/words/rule_words.h"

namespace hexapawn {

QString RuleWords::name(Rule rule) {
    return QStringList{tr("Keep the last bead"), tr("Resign when empty"), tr("Reward and punish")}
        .at(static_cast<int>(rule));
}

QString RuleWords::explain(Rule rule) {
    return QStringList{
        tr("A loss costs the last bead drawn, but no box is ever emptied."),
        tr("Gardner's rule: a loss costs the last bead drawn, and an empty box gives up."),
        tr("Every box used gains beads for a win and loses beads for a loss.")}
        .at(static_cast<int>(rule));
}

QStringList RuleWords::explainDials() {
    return {
        tr("Each dial belongs to a clue. A move's score is the sum of its clues' dials, and the "
           "machine plays the highest score."),
        tr("After a loss, the clues of the winner's moves go up by 1, and those of the machine's "
           "own moves go down by 1. A clue that all moves on offer had does not count.")};
}

QString RuleWords::instructions(const LearningRule& rule, bool hasDraws) {
    if (const auto rewards = rule.rewards()) {
        return tr("After the game, put the counters back. In every box used, add %1 of the kind "
                  "drawn if the machine won, or take away %2 if it lost. An empty box resigns.")
                   .arg(rewards->win)
                   .arg(rewards->loss) +
               (hasDraws ? u' ' + tr("After a draw, add %1.").arg(rewards->draw) : QString());
    }
    return rule.canEmptyABox()
               ? tr("If the machine loses, take away the counter of its last move, and put all "
                    "others back. If it ever opens an empty box, it resigns, which is a loss.")
               : tr("If the machine loses, take away the counter of its last move. If that is the "
                    "only counter of its box, leave it and go back to the move before. Put all "
                    "other counters back.");
}

QString RuleWords::instructionsForAPencil(const LearningRule& rule) {
    return rule.canEmptyABox()
               ? tr("If the machine loses, cross out the bead of its last move. If it ever needs a "
                    "card with no bead left, it resigns, which is a loss.")
               : tr("If the machine loses, cross out the bead of its last move. If that is the "
                    "only bead left on its card, leave it and go back to the move before.");
}

} // namespace hexapawn
