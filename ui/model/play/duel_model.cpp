#include "ui/model/play/duel_model.h"

#include "core/play/session.h"

namespace hexapawn {

namespace {

Brain newPartnerFor(const Setup& setup) {
    return Brain(Setup::of(setup.variant, other(setup.side), setup.rule).foldedLike(setup));
}

Duel duelOf(const Brain& brain, const Brain& partner, Generator generator) {
    return brain.setup().side == Side::First ? Duel(brain, partner, generator)
                                             : Duel(partner, brain, generator);
}

Learner learnerIn(const Duel& duel, Side side) {
    return {std::make_shared<const Brain>(duel.brain(side))};
}

} // namespace

DuelModel::DuelModel(const Brain& brain, Generator generator) {
    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, &DuelModel::showNext);
    for (Playback& each : m_playbacks) {
        each.setViewer(Side::First);
        connect(&each, &Playback::sceneChanged, this, [this, &each] {
            if (&each == &playback(m_onShow)) {
                emit changed();
            }
        });
        // Even at instant speed, a game stays for a few frames.
        connect(&each, &Playback::finished, this, [this] {
            if (isRunning()) {
                m_next.start(m_scenes.empty() ? 40 : 0);
            }
        });
    }
    begin(duelOf(brain, newPartnerFor(brain.setup()), generator));
}

void DuelModel::begin(const Duel& duel) {
    m_steps.push_back({duel, duel.brain(Side::First).score()});
    stop();
}

void DuelModel::seat(const Brain& brain, bool renewsPartner) {
    emit aboutToReplace();
    const Brain& partner = duel().brain(other(brain.setup().side));
    const bool staysOn = !renewsPartner && partner.setup().variant == brain.setup().variant;
    begin(duelOf(brain, staysOn ? partner : newPartnerFor(brain.setup()), duel().generator()));
}

void DuelModel::watch(int games) {
    stop();
    m_steps.push_back(m_steps.back());
    m_gamesLeft = games;
    m_progress = {0, games};
    showNext();
}

void DuelModel::playAtOnce(int games) {
    m_steps.push_back(m_steps.back());
    m_gamesLeft = games;
    hurry();
}

void DuelModel::hurry() {
    for (Duel& current = m_steps.back().duel; m_gamesLeft > 0 && !current.stuckSide();
         --m_gamesLeft) {
        current.playGame();
    }
    emit gamesChanged();
    stop();
}

void DuelModel::playWatchedGame() {
    Duel& current = m_steps.back().duel;
    const Session before(current.brain(Side::First).setup().variant,
                         learnerIn(current, Side::First), learnerIn(current, Side::Second),
                         Generator());
    const bool wasSettled = current.isSettled();
    const Game game = current.playGame();
    emit gamesChanged();
    ++m_progress.first;
    m_gamesLeft = !wasSettled && current.isSettled() ? 0 : m_gamesLeft - 1;

    const Transition shown = replayGame(before, game);
    const auto restOf = [](const Session& session, Side side, Phase phase) {
        return Event{phase, session.learnerAt(side)->brain, session.game,
                     session.learnerAt(side)->lesson};
    };
    for (const Side side : bothSides) {
        m_scenes.push_back({restOf(before, side, Phase::Ready)});
    }
    for (const Event& event : std::span(shown.events).subspan(1, shown.events.size() - 2)) {
        if (event.phase == Phase::Ending && event.lesson.empty()) {
            continue; // It has nothing to show.
        }
        if (event.brain->setup().side != m_scenes.back().back().brain->setup().side) {
            m_scenes.emplace_back();
        }
        m_scenes.back().push_back(event);
    }
    for (const Side side : bothSides) {
        m_scenes.push_back({restOf(shown.session, side, Phase::Over)});
    }
}

void DuelModel::showNext() {
    if (m_scenes.empty() && m_gamesLeft > 0 && !duel().stuckSide()) {
        playWatchedGame();
    }
    if (m_scenes.empty()) {
        m_gamesLeft = 0;
        emit changed();
        return;
    }
    Events events = std::move(m_scenes.front());
    m_scenes.pop_front();
    m_onShow = events.front().brain->setup().side;
    m_playbacks[indexOf(m_onShow)].play(std::move(events), Mode::Training);
}

void DuelModel::stop() {
    m_gamesLeft = 0;
    m_scenes.clear();
    for (const Side side : bothSides) {
        m_onShow = side;
        m_playbacks[indexOf(side)].show({Phase::Ready, learnerIn(duel(), side).brain, Game()},
                                        Mode::Training);
    }
    m_next.stop();
}

void DuelModel::skip() {
    m_playbacks[indexOf(m_onShow)].skip();
}

void DuelModel::undo() {
    if (canUndo()) {
        m_steps.pop_back();
        emit gamesChanged();
        stop();
    }
}

void DuelModel::setSpeed(Speed speed) {
    for (Playback& each : m_playbacks) {
        each.setSpeed(speed);
    }
}

} // namespace hexapawn
