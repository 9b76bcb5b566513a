#include "tests/support/child.h"

#include "ui/games/presentation.h"
#include "ui/look/words/remark_captions.h"
#include "ui/table/board/scene_board.h"

namespace hexapawn::test {

void Child::watch(const std::function<void()>& look, const std::vector<double>& shares) {
    Playback& playback = m_model.playback;
    const Scene& scene = playback.scene();
    while (playback.isMoving()) {
        const double length = playback.duration();
        for (const double share : shares) {
            playback.advance((share - playback.elapsedShare()) * length);
            look();
        }
        m_shakesAgain =
            m_shakesAgain && (scene.phase == Phase::Shake || scene.phase == Phase::Pick);
        seconds += length / 1000;
        m_animation += m_shakesAgain ? 0 : length / 1000;
        playback.skipEvent();
    }
    if (look) {
        look();
    }
    if (scene.phase == Phase::Over && scene.brain->games() > m_gamesWatched) {
        longestAnimation = std::max(longestAnimation, m_gamesWatched >= 3 ? m_animation : 0);
        m_animation = 0;
        m_gamesWatched = scene.brain->games();
        m_lossesRunning = scene.value() == Value::Loss ? 0 : m_lossesRunning + 1;
        mostLossesRunning = std::max(mostLossesRunning, m_lossesRunning);
    }
}

void Child::act() {
    const Scene& scene = m_model.playback.scene();
    seconds += secondsToAct;
    if (const Offer offer =
            RemarkCaptions::captionOf(m_model.playback, wordsOf(scene.setup())).offer;
        offer != Offer::Nothing) {
        m_shakesAgain = offer == Offer::ShakeAgain;
        m_animation = offer == Offer::NextFlag ? 0 : m_animation;
        m_model.take(offer);
        return;
    }
    if (scene.waitsForBox()) {
        m_model.input.pick(static_cast<BoxId>(m_whim.below(scene.boxMap().boxCount())),
                           std::nullopt);
        return;
    }
    std::vector<Move> moves(scene.node().moves.begin(),
                            scene.node().moves.begin() + scene.node().branches);
    for (const BoardState::Arrow& arrow : boardStateOf(m_model.playback).arrows) {
        if (arrow.isLost) {
            std::erase(moves, arrow.move);
        } else {
            moves = {arrow.move};
        }
    }
    m_model.input.move(moves.at(m_whim.below(static_cast<int>(moves.size()))));
}

void Child::playUntilUnbeatable(int mostActs) {
    for (watch(); mostActs > 0 && !m_model.playback.scene().brain->isUnbeatable(); --mostActs) {
        act();
        watch();
    }
}

} // namespace hexapawn::test
