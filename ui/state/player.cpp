#include "ui/state/player.h"

#include "core/odds.h"
#include "ui/text/replies.h"

namespace hexapawn {

void Player::newGame() {
    const Session& session = m_controller.session();
    const bool isFresh = session.game.turns() == 0 && !session.game.isOver();
    if (isFresh && m_stage.scene().mode != Mode::Training) {
        m_stage.play({session.atRest()}, Mode::Play);
    } else {
        m_controller.commit(startGame(session));
    }
}

bool Player::pickUp(Square square) {
    const Scene& scene = m_stage.scene();
    const Position& position = scene.table().position(scene.game.node());
    const Moves moves = position.legalMoves();
    std::optional<Remark> objection;
    if (const auto standstill = scene.brain->standstill()) {
        objection = {Narrator::standstill(*standstill)};
    } else if (position.at(square) != position.toMove()) {
        objection = {Replies::pickAPawn(scene)};
    } else if (std::ranges::find(moves, square, &Move::from) == moves.end()) {
        objection = {Replies::stuckPawn(scene)};
    }
    // A hint stays while the player follows it.
    if (objection || (m_stage.remark() && !m_stage.remark()->hint)) {
        m_stage.say(objection);
    }
    // A stuck pawn can be picked up too, so that trying to move it gets the exact reason.
    return !scene.brain->standstill() && position.at(square) == position.toMove();
}

bool Player::move(Move move) {
    const Scene& scene = m_stage.scene();
    if (!scene.takesMoves() || scene.brain->standstill()) {
        return false;
    }
    if (const auto fault = scene.table().position(scene.game.node()).faultOf(move)) {
        m_stage.say(Remark{Replies::wrongMove(scene, *fault)});
        return false;
    }
    m_controller.commit(playMove(m_controller.session(), move, m_controller.teaches()));
    return true;
}

void Player::askForHint() {
    if (m_controller.session().game.isOver() && !m_controller.brain().isUnbeatable()) {
        newGame();
    }
    while (m_stage.isMoving()) {
        m_stage.skip();
    }
    const Scene& scene = m_stage.scene();
    if (scene.waitsForChore || scene.brain->standstill()) {
        return;
    }
    const NodeId node = scene.game.node();
    const BestPlay coach(scene.brain->machine());
    std::optional<Move> move;
    if (scene.takesMoves() && coach.chanceAt(node) > 0) {
        move = scene.table().moves(node)[coach.bestChoices(node)[0]];
    }
    m_stage.say(Remark{Replies::hint(*scene.brain, move, coach.chanceAt(node)), move});
}

void Player::pickBox(BoxId box) {
    const Scene& scene = m_stage.scene();
    const PlayTable& table = scene.table();
    const Node& node = table.node(scene.game.node());
    if (box == node.box) {
        m_stage.finishChore();
        return;
    }
    const Position& onBoard = table.position(scene.game.node());
    const Position& label = table.box(box).position;
    const Position asRead = node.mirrored ? label.mirrored() : label;
    std::vector<Square> differences;
    for (int index = 0; index < table.board().squares(); ++index) {
        if (const Square square = table.board().squareAt(index);
            onBoard.at(square) != asRead.at(square)) {
            differences.push_back(square);
        }
    }
    m_stage.say(Remark{Replies::wrongBox(scene, box, differences), std::nullopt, box, differences});
}

void Player::pick(BoxId box, std::optional<Marker> marker) {
    const Scene& scene = m_stage.scene();
    if (scene.phase != Phase::Learn) {
        pickBox(box);
        return;
    }
    const Bead wanted = scene.lesson[scene.change].bead;
    if (Bead{box, marker.value_or(wanted.marker)} == wanted) {
        m_stage.finishChore();
    } else {
        m_stage.say(Remark{Replies::wrongBead(scene, box, marker)});
    }
}

void Player::doNextChore() {
    if (m_stage.scene().waitsForChore) {
        m_stage.finishChore();
    } else {
        m_stage.skip();
    }
}

Outcome startAfterLearning(const Brain& before, const Brain& after, Generator generator) {
    const auto brain = std::make_shared<const Brain>(after);
    Outcome outcome = startGame({brain, generator});
    if (after.isUnbeatable() && !before.isUnbeatable()) {
        outcome.events.insert(outcome.events.begin(), {Phase::Proof, brain, Game()});
    }
    return outcome;
}

} // namespace hexapawn
