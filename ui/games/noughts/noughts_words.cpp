#include "ui/games/noughts/noughts_words.h"

#include "core/games/noughts/noughts.h"
#include "ui/look/words/pointing.h"

namespace hexapawn::noughts {

QString NoughtsWords::describe(PositionId position) const {
    QStringList sentences;
    for (const Side side : bothSides) {
        QStringList marked;
        for (int square = 0; square < squares; ++square) {
            if (markAt(position, square) == side) {
                marked << m_notation.moveText(marking(square));
            }
        }
        if (!marked.isEmpty()) {
            sentences << tr("%1 on %2.").arg(sideName(side), marked.join(u", "));
        }
    }
    return sentences.isEmpty() ? tr("The board is empty.") : sentences.join(u' ');
}

QStringList NoughtsWords::rules() const {
    return {tr("X moves first. The players take turns to mark an empty square."),
            tr("Three of your marks in a row win: across, down or diagonally. If the board fills "
               "up without one, the game is a draw.")};
}

QString NoughtsWords::phrase(Phrase phrase) const {
    switch (phrase) {
    case Phrase::RulesInBrief:
        return rules().join(u' ');
    case Phrase::HowToMove:
    case Phrase::MovesInBrief:
        return clickOrTouch(tr("Click an empty square."), tr("Touch an empty square."));
    case Phrase::FollowTheArrow:
        return tr("Mark the square with the arrow!");
    case Phrase::WaysToWin:
        return tr("Get three in a row.");
    case Phrase::TryAnotherOpening:
        return tr("Try another square!");
    case Phrase::BeadChooses:
        return tr("I mark that bead's square.");
    case Phrase::OneBeadIsGone:
        return tr("That square made me lose. Its bead is gone.");
    case Phrase::BeadsAreGone:
        return tr("Those squares made me lose. Their beads are gone.");
    case Phrase::WaysToMove:
        return tr("Click an empty square. With the keyboard, use the arrow keys and Enter, or type "
                  "a square such as b2.");
    case Phrase::AboutVariants:
        return tr("Donald Michie's MENACE of 1961, which Hexapawn was made to simplify.");
    case Phrase::AboutTheMachine:
        return tr(
            "On a label, a bead lies on the square that it chooses, and is larger the more of its "
            "kind the box holds. A perfect player only draws, and so does an unbeatable machine.");
    case Phrase::ReadsBoxTurned:
        return tr("I turn my box to match.");
    case Phrase::FindTurnedBox:
        return tr("It shows the board turned or flipped.");
    case Phrase::SharesBoxWithImages:
        return tr("The same position, turned or flipped, shares this box.");
    case Phrase::TwinIsBox:
        return tr("Box %1 shows it turned or flipped, and learns on its own.");
    case Phrase::KitMaterials:
        return tr("You need %1 matchboxes, scissors and glue. Stick a label on each box, cut out "
                  "the marks and counters, and fill the boxes as the list says.");
    case Phrase::KitPreparation:
        return tr("The machine plays %1. A last move that is forced needs no box.");
    case Phrase::KitBoardTitle:
        return tr("Board, marks and counters");
    case Phrase::KitSymmetryTitle:
        return tr("Turning and flipping");
    case Phrase::KitTurnedLabel:
        return tr("The same box, turned and flipped");
    case Phrase::Origin:
        return tr(
            "Donald Michie invented this machine in 1961: matchboxes and beads that learn a game.");
    case Phrase::Riddle:
    case Phrase::Secret:
        break;
    }
    return {};
}

QStringList NoughtsWords::examples(Topic topic) const {
    return topic == Topic::Moving
               ? QStringList{tr("Mark an empty square")}
               : QStringList{tr("Three across"), tr("Three down"), tr("Three at a slant")};
}

QString NoughtsWords::ending(const Scene& scene) const {
    if (scene.value() == Value::Draw) {
        return endingAt(scene.game.position());
    }
    if (scene.value() == Value::Win) {
        return tr("I have three in a row.");
    }
    return scene.mode == Mode::Play ? tr("You have three in a row.")
                                    : tr("My opponent has three in a row.");
}

QString NoughtsWords::endingAt(PositionId position) const {
    return rowIn(position) ? tr("Three in a row.") : tr("The board is full.");
}

Caption NoughtsWords::mismatch(const Scene& scene, BoxId box) const {
    return {tr("Not this box"),
            scene.node().labelling == Symmetry::Identity
                ? tr("The marked squares differ.")
                : tr("Even turned, the marked squares differ."),
            Icon::Hand, Offer::Nothing, describe(scene.boxMap().box(box).label)};
}

QString NoughtsWords::explain(BoxSet boxes) const {
    return boxes == BoxSet::All
               ? tr("Every position has a box of its own.")
               : tr("A position shares one box with its turned and flipped forms.");
}

QString NoughtsWords::whyTurned(BoxSet /*boxes*/) const {
    return tr("The label is turned or flipped to match the board.");
}

QString NoughtsWords::howToTurn(BoxSet /*boxes*/) const {
    return tr("If no label matches the board, turn the board, or look at it in a mirror, until one "
              "does. Then make the move as the label shows it. Squares that come to the same thing "
              "share one bead.");
}

} // namespace hexapawn::noughts
