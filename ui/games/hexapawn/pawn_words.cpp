#include "ui/games/hexapawn/pawn_words.h"

#include "core/games/hexapawn/notation.h"
#include "ui/look/words/pointing.h"

#include <QLocale>

namespace hexapawn::pawns {

QString PawnWords::gameName() const {
    if (!m_variant.isInvented()) {
        return QStringLiteral("Hexapawn");
    }
    return m_variant.givenName().isEmpty() ? tr("An invented game") : m_variant.givenName();
}

QString PawnWords::variantName() const {
    const QString board = PawnNotation::nameOf(m_start.size()).replace(u'x', u'×');
    return m_variant.isInvented() ? gameName() + " (" + board + u')' : board;
}

QString PawnWords::nameOf(Square square, Piece piece) {
    return QStringList{tr("%1, empty"), tr("%1, white pawn"), tr("%1, black pawn"), tr("%1, rock")}
        .at(static_cast<int>(piece))
        .arg(textOf(square));
}

QString PawnWords::endingAt(PositionId position) const {
    return QStringList{tr("A pawn reached the far side."), tr("All the others are captured."),
                       QStringList{tr("The other side is blocked."), tr("The winner is blocked."),
                                   tr("One side is blocked.")}
                           .at(static_cast<int>(m_start.options().blocked))}
        .at(static_cast<int>(positionAt(m_variant, position).ending().value()));
}

QStringList PawnWords::choiceNames() const {
    const BoardSize board = sizeOf(m_variant);
    return {tr("%1 wide, %2 tall").arg(board.files).arg(board.ranks)};
}

QStringList PawnWords::examples(Topic topic) const {
    QStringList captions;
    for (const Example& example : examplesOf(m_start, topic)) {
        captions << example.caption;
    }
    return captions;
}

QString PawnWords::sideName(Side side) const {
    return side == white ? tr("White") : tr("Black");
}

QString PawnWords::moveName(Move move) const {
    const PawnMove made = unpack(move);
    return (isCapture(move) ? tr("%1 captures on %2") : tr("%1 steps to %2"))
        .arg(textOf(made.from), textOf(made.to));
}

QString PawnWords::describe(PositionId position) const {
    const Position pawns = positionAt(m_variant, position);
    std::map<Piece, QStringList> squares;
    for (int index = 0; index < pawns.size().squares(); ++index) {
        const Square square = pawns.size().squareAt(index);
        squares[pawns.pieceAt(square)] << textOf(square);
    }
    const auto listed = [&](Piece piece) { return squares[piece].join(u", "); };
    return tr("White on %1. Black on %2.").arg(listed(Piece::WhitePawn), listed(Piece::BlackPawn)) +
           (squares.contains(Piece::Rock) ? u' ' + tr("Rock on %1.").arg(listed(Piece::Rock))
                                          : QString());
}

QString PawnWords::phrase(Phrase phrase) const {
    switch (phrase) {
    case Phrase::RulesInBrief:
        return tr("%1 To win: %2").arg(movesInBrief(), waysToWin());
    case Phrase::HowToMove:
        return clickOrTouch(tr("Click a pawn, then a square."), tr("Touch a pawn, then a square."));
    case Phrase::FollowTheArrow:
        return tr("Move a pawn along the arrow!");
    case Phrase::WaysToWin:
        return waysToWin();
    case Phrase::MovesInBrief:
        return movesInBrief();
    case Phrase::TryAnotherOpening:
        return tr("Try another pawn!");
    case Phrase::ReadsBoxTurned:
        return tr("I read my box in the mirror.");
    case Phrase::BeadChooses:
        return tr("I follow the arrow that matches it.");
    case Phrase::OneBeadIsGone:
        return tr("That arrow made me lose. Its bead is gone.");
    case Phrase::BeadsAreGone:
        return tr("Those arrows made me lose. Their beads are gone.");
    case Phrase::WaysToMove:
        return tr("Click a pawn and then a square, or drag it. With the keyboard, use the arrow "
                  "keys and Enter, or type a move such as a1a2.");
    case Phrase::AboutVariants:
        if (m_variant.isInvented()) {
            return this->phrase(Phrase::RulesInBrief);
        }
        return tr("Each side has a row of pawns. A larger board needs many more boxes.");
    case Phrase::FindTurnedBox:
        return tr("It shows the board's mirror image.");
    case Phrase::SharesBoxWithImages:
        return tr("Its mirror image shares this box.");
    case Phrase::TwinIsBox:
        return tr("Its mirror twin is box %1, which learns on its own.");
    case Phrase::AboutTheMachine:
        if (m_variant.isInvented()) {
            return tr("The boxes know nothing about this game. They learn it just as they learn "
                      "Hexapawn.");
        }
        return tr(
            "With the classic 24 boxes, a game that you open on the right is read in the mirror. "
            "After 9 to 16 losses they cannot be beaten. Hints get you there in about 23 games.");
    case Phrase::Origin:
        return tr("Martin Gardner invented this machine in 1962: matchboxes and beads that learn "
                  "from losing.");
    case Phrase::Riddle:
    case Phrase::Secret:
        break;
    case Phrase::KitMaterials:
        return tr("You need %1 matchboxes, scissors and glue. Stick a label on each box, cut out "
                  "the pawns and counters, and fill the boxes as the list says.");
    case Phrase::KitPreparation:
        if (m_variant.isInvented()) {
            return tr("Put the pawns where the board shows small ones. The machine plays %1.");
        }
        return tr(
            "Fill row 1 with white pawns, and the far row with black ones. The machine plays %1.");
    case Phrase::KitBoardTitle:
        return tr("Board, pawns and counters");
    case Phrase::KitSymmetryTitle:
        return tr("The mirror");
    case Phrase::KitTurnedLabel:
        return tr("The same box, in the mirror");
    }
    return {};
}

QString PawnWords::invitation(Side side) const {
    return side == white ? clickOrTouch(tr("You are White. Click a pawn!"),
                                        tr("You are White. Touch a pawn!"))
                         : clickOrTouch(tr("You are Black. Click a pawn!"),
                                        tr("You are Black. Touch a pawn!"));
}

QString PawnWords::ending(const Scene& scene) const {
    // Being blocked may win or draw.
    const bool machineMoved = scene.game.toMove() == scene.playerSide();
    const bool toPlayer = scene.mode == Mode::Play;
    switch (positionAt(m_variant, scene.game.position()).ending().value()) {
    case Ending::FarRank:
        if (machineMoved) {
            return tr("My pawn reached the far side.");
        }
        return toPlayer ? tr("Your pawn reached the far side.")
                        : tr("My opponent reached the far side.");
    case Ending::AllCaptured:
        return machineMoved ? tr("I captured every pawn.") : tr("I have no pawns left.");
    case Ending::Blocked:
        if (!machineMoved) {
            return tr("I am blocked and cannot move.");
        }
        return toPlayer ? tr("You are blocked and cannot move.") : tr("My opponent is blocked.");
    }
    return {};
}

Caption PawnWords::mismatch(const Scene& scene, BoxId box) const {
    const bool mirrored = scene.node().labelling == mirror;
    QStringList squares;
    for (const Square square : positionAt(m_variant, scene.game.position())
                                   .differences(positionAt(m_variant, scene.labelAsRead(box)))) {
        squares << textOf(square);
    }
    Caption caption{
        .title = tr("Not this box"),
        .text = mirrored ? tr("In the mirror, the marked squares differ.")
                         : tr("The marked squares differ."),
        .spoken =
            tr("It differs from the board on %1.").arg(QLocale().createSeparatedList(squares))};
    if (scene.boxMap().box(scene.node().box).twin == box) {
        caption.text = mirrored ? tr("This game is mirrored, so find its twin.")
                                : tr("Close! Here left and right are swapped.");
    }
    return caption;
}

QString PawnWords::explain(BoxSet boxes) const {
    if (!m_variant.hasSymmetries()) {
        return {};
    }
    return QStringList{tr("Martin Gardner's own set, for the small board when you start."),
                       tr("A position and its mirror image share one box."),
                       tr("Every position has a box of its own.")}
        .at(static_cast<int>(boxes));
}

QString PawnWords::whyTurned(BoxSet boxes) const {
    return boxes == BoxSet::Classic
               ? tr("This game began on the right, so each label is read in the mirror.")
               : tr("The label shows the mirror image, so it is turned over.");
}

QString PawnWords::howToTurn(BoxSet boxes) const {
    return QStringList{
        tr("No label starts with c1-c2. If White opens that way, read the whole game in the "
           "mirror: swap left and right to find each box, and swap them back to make the move. In "
           "all other games, use the label that matches exactly."),
        tr("If no label matches the board, swap left and right to find the box, and swap them "
           "back to make the move."),
        tr("This machine needs no mirror: every position has a box of its own, and mirror images "
           "learn separately.")}
        .at(static_cast<int>(boxes));
}

} // namespace hexapawn::pawns
