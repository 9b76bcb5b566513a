#include "ui/model/play/play_input.h"

#include "ui/model/playback/advice.h"

namespace hexapawn {
namespace {

bool isWanted(const Scene& scene, BoxId box, std::optional<Marker> marker) {
    if (scene.guideStep() == GuideStep::TheBead) {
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
        m_history.commit(withReplies(playMove(m_history.session(), move, m_teaches), m_teaches));
    }
}

void PlayInput::drop(Move move) {
    this->move(move);
    if (m_playback.scene().phase == Phase::Move) {
        m_playback.skipEvent();
    }
}

void PlayInput::askForHint() {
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

void PlayInput::learn(const SharedBrain& after) {
    const Session before = m_history.session();
    m_history.commit(startAfterLearning(before, before.with(after), m_teaches));
    m_playback.announce(GamesImported{after->score() - before.brain()->score()});
}

void PlayInput::pick(BoxId box, std::optional<Marker> marker) {
    const Scene& scene = m_playback.scene();
    const bool picksABead = marker && scene.waitsForBead();
    if (!isWanted(scene, box, marker) || (picksABead && scene.count({box, *marker}) == 0)) {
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
    Transition picked = playMove(before, scene.node().moves[indexOf(marker)], m_teaches);
    picked.events.erase(picked.events.begin(),
                        std::ranges::find(picked.events, Phase::PickBead, &Event::phase));
    m_history.amend(picked, Mode::Play);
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
