#include "ui/model/play/play_input.h"

#include "ui/model/playback/advice.h"

namespace hexapawn {
namespace {

/// Without the events before that phase, which have been shown.
Transition startingAt(Phase phase, Transition transition) {
    transition.events.erase(transition.events.begin(),
                            std::ranges::find(transition.events, phase, &Event::phase));
    return transition;
}

bool isWanted(const Scene& scene, BoxId box, std::optional<Marker> marker) {
    if (scene.guideStep() == GuideStep::TheBead || scene.guideStep() == GuideStep::HowToWin) {
        return true; // It has asked for no box.
    }
    if (scene.phase == Phase::Learn) {
        const Bead wanted = scene.lesson[scene.change].bead;
        return Bead{box, marker.value_or(wanted.marker)} == wanted;
    }
    return box == scene.boxMap().node(scene.nodeOnBoard()).box;
}

} // namespace

void PlayInput::newGame() {
    const Session& session = m_history.session();
    const bool isFresh = session.game.turns() == 0 && !session.game.isOver();
    if (isFresh) {
        m_playback.play({session.atRest()}, Mode::Play);
    } else {
        m_history.commit(startGame(session, m_teaches));
    }
}

void PlayInput::move(Move move) {
    const Scene& scene = m_playback.scene();
    if (scene.takesMoves() && !(scene.brain && scene.brain->cannotPlay())) {
        Session session = m_history.session();
        session.game.setHelped(session.game.isHelped() || huntedMoveIn(scene));
        m_history.commit(withReplies(playMove(session, move, m_teaches), m_teaches));
    }
}

void PlayInput::drop(Move move) {
    this->move(move);
    if (m_playback.scene().phase == Phase::Move) {
        m_playback.skipEvent();
    }
}

void PlayInput::askForHint() {
    if (m_playback.isMoving()) {
        // The player has yet to see where the game stands, and may have meant another button.
        m_playback.skip();
        if (!m_playback.scene().takesMoves()) {
            return;
        }
    }
    if (m_history.session().game.isOver() && !m_history.brain().isUnbeatable()) {
        newGame();
    }
    while (m_playback.isMoving()) {
        m_playback.skip();
    }
    const Scene& scene = m_playback.scene();
    if (scene.waitsForChore || scene.brain->cannotPlay()) {
        return;
    }
    m_playback.say(Hint{bestMoveIn(scene), scene.analysis->bestPlay.chanceAt(scene.nodeOnBoard())});
}

void PlayInput::hunt(const Game& way) {
    // The scene may lag behind the session, and must not meet the hunt in another game.
    m_playback.show(m_history.session().atRest(), Mode::Play);
    const Game& game = m_history.session().game;
    const bool canGoOn = !game.isOver() && way.continues(game);
    m_playback.setHunt(way);
    if (!canGoOn) {
        newGame();
    }
}

void PlayInput::shakeAgain() {
    const Scene& scene = m_playback.scene();
    if (!scene.waitsToShakeAgain()) {
        return;
    }
    Session before(scene.brain, m_history.session().generator);
    before.game = scene.game.upTo(scene.variant->graph(), scene.game.turns() - 1);
    before.game.setHelped(true);
    m_history.amend(startingAt(Phase::Shake, playReply(before, m_teaches)), Mode::Play);
}

void PlayInput::nameRobot(const QString& name) {
    const auto named = std::make_shared<Brain>(m_history.brain());
    named->setName(name);
    if (named->name() != m_history.brain().name()) {
        Session session = m_history.session();
        std::get<SeatedMachine>(session.seats[indexOf(named->setup().side)]).brain = named;
        m_history.commit(Transition{session});
        m_playback.announce(RobotNamed());
    }
}

void PlayInput::turnDial(Clue clue, int value, bool dragGoesOn) {
    const Session before = m_history.session();
    Dials dials = before.brain()->dials();
    dials.set(clue, value);
    if (dials == before.brain()->dials() || m_playback.scene().mode != Mode::Play) {
        return;
    }
    const std::int64_t waysBefore = m_playback.scene().analysis->ways.toBeatIt();
    const Session after = turnByHand(before, dials, m_teaches).session;
    // Nothing is animated but a new crown, so that the flags follow the hand at once.
    Transition transition{after};
    if (after.brain()->isUnbeatable() && !before.brain()->isUnbeatable()) {
        transition.events.insert(transition.events.begin(), after.event(Phase::Proof, Side::First));
    }
    if (dragGoesOn && m_turned == before.brain()) {
        m_history.amend(transition, Mode::Play);
    } else {
        m_history.commit(transition);
    }
    m_turned = after.brain();
    const bool hadPlayersMove =
        before.game.turns() > (after.brain()->setup().side == Side::First ? 1 : 0);
    m_playback.announce(DialTurnedByHand{clue, waysBefore,
                                         hadPlayersMove && !before.game.isOver() &&
                                             !after.game.continues(before.game)});
}

void PlayInput::learn(const SharedBrain& after) {
    const Session before = m_history.session();
    m_history.commit(startAfterLearning(before, before.with(after), m_teaches));
    m_playback.announce(GamesImported{after->score() - before.brain()->score()});
}

void PlayInput::pick(BoxId box, std::optional<Marker> marker) {
    const Scene& scene = m_playback.scene();
    const bool picksABead = marker && scene.waitsForBead();
    if (scene.waitsToShakeAgain()) {
        shakeAgain();
    } else if (!isWanted(scene, box, marker) || (picksABead && scene.count({box, *marker}) == 0)) {
        m_playback.say(WrongPick{box, marker});
    } else if (picksABead) {
        pickByHand(*marker);
    } else {
        m_playback.finishChore();
    }
}

void PlayInput::pickByHand(Marker marker) {
    // The last step has picked a bead already. It is made again from the scene, which is before
    // that.
    const Scene& scene = m_playback.scene();
    Session before(scene.brain, m_history.session().generator);
    before.game = scene.game;
    m_history.amend(
        startingAt(Phase::Pick, playMove(before, scene.node().moves[indexOf(marker)], m_teaches)),
        Mode::Play);
}

void PlayInput::doNextChore() {
    if (m_playback.scene().waitsForChore) {
        m_playback.finishChore();
    } else {
        m_playback.skip();
    }
}

void PlayInput::setHandsOn(bool handsOn) {
    m_playback.setHandsOn(handsOn);
    if (handsOn && m_playback.scene().takesMoves()) {
        m_playback.say(HandsOnChosen());
    }
}

void PlayInput::setTeaches(bool teaches) {
    m_teaches = teaches;
    emit teachingChanged(teaches);
}

Transition startAfterLearning(const Session& before, const Session& after, bool teaches) {
    Transition transition = resume(after, teaches);
    if (!after.isDuel() && after.brain()->isUnbeatable() && !before.brain()->isUnbeatable()) {
        transition.events.insert(transition.events.begin(), after.event(Phase::Proof, Side::First));
    }
    return transition;
}

} // namespace hexapawn
