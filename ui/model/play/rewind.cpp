#include "ui/model/play/rewind.h"

namespace hexapawn {

void Rewind::load(int game) {
    const Brain& brain = m_history.brain();
    m_game = std::clamp(game, 0, brain.games());
    const Session before{std::make_shared<const Brain>(brain.after(std::max(0, m_game - 1)))};
    m_events = m_game == 0 ? Events{before.atRest()}
                           : replayGame(before, brain.gameLog().game(m_game)).events;
}

void Rewind::showEvent(std::size_t index) {
    m_index = index;
    m_playback.show(m_events[index], Mode::Past);
}

bool Rewind::stopsAt(std::size_t index) const {
    const Phase phase = m_events[index].phase;
    const bool endsATurn = phase == Phase::PutBack ||
                           (phase == Phase::Move && m_events[index + 1].phase != Phase::PutBack);
    return endsATurn || phase == Phase::Ready || phase == Phase::Pick || phase == Phase::Over;
}

void Rewind::showGame(int game) {
    if (m_playback.scene().mode != Mode::Training && m_history.brain().games() > 0) {
        load(game);
        showEvent(m_events.size() - 1);
    }
}

void Rewind::showStartOfGame() {
    showEvent(0);
}

bool Rewind::canStepForward() const {
    return m_index + 1 < m_events.size() || m_game < m_history.brain().games();
}

void Rewind::stepBack() {
    if (m_index == 0) {
        showGame(m_game - 1);
        return;
    }
    std::size_t index = m_index - 1;
    while (!stopsAt(index)) {
        --index;
    }
    showEvent(index);
}

void Rewind::stepForward() {
    if (!canStepForward()) {
        return;
    }
    if (m_index + 1 == m_events.size()) {
        load(m_game + 1);
        showEvent(0);
        return;
    }
    Events step;
    do {
        step.push_back(m_events[++m_index]);
    } while (!stopsAt(m_index));
    m_playback.play(std::move(step), Mode::Past);
}

Session Rewind::playOn() const {
    const Scene& scene = m_playback.scene();
    Session session(scene.brain, m_history.session().generator);
    for (int turns = scene.isRecorded() ? 0 : scene.game.turns(); turns > 0; --turns) {
        session.game = scene.game.upTo(session.variant->graph(), turns);
        if (!session.game.isOver() && session.game.toMove() == scene.playerSide()) {
            return session;
        }
    }
    return session.withClearBoard();
}

void Rewind::leave() {
    if (isActive()) {
        m_playback.show(m_history.session().atRest(), Mode::Play);
    }
}

} // namespace hexapawn
