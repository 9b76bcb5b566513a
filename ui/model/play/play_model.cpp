#include "ui/model/play/play_model.h"

#include "core/play/duel.h"

#include <utility>

namespace hexapawn {

PlayModel::PlayModel() {
    for (const Side side : bothSides) {
        playbackBySide[indexOf(side)].mirror(playback, side);
    }

    connect(&history, &UndoHistory::changed, this, &PlayModel::followHistory);
    connect(&history, &UndoHistory::changed, &playback, &Playback::play);
    connect(&playback, &Playback::sceneChanged, this, [this] { options.inspect(std::nullopt); });
}

void PlayModel::followHistory(const Events& events) {
    if (!events.back().hasOneMachine()) {
        return;
    }
    const Brain& brain = history.brain();
    if (brain.setup() != m_setup) {
        m_setup = brain.setup();
        options.showWay(std::nullopt);
    }
    if (std::ranges::find(events, Phase::Proof, &Event::phase) != events.end()) {
        emit proved();
        options.showWay(std::nullopt);
        options.setOffersChallenges(true);
    } else if (!brain.isUnbeatable() ||
               (events.front().phase == Phase::Move && !trainer.isRunning())) {
        options.setOffersChallenges(false); // The player has gone on.
    }
}

void PlayModel::take(Offer offer) {
    if (offer == Offer::PlayAgain) {
        input.newGame();
    } else if (offer == Offer::Hint) {
        input.askForHint();
    } else if (offer == Offer::Challenges) {
        options.showWay(std::nullopt);
        options.setOffersChallenges(true);
    } else if (offer == Offer::Present) {
        rewind.leave();
    } else if (offer == Offer::Secret) {
        options.setShowsMap(false);
        while (playback.isMoving()) {
            playback.skip();
        }
        options.setOffersChallenges(false); // They come next.
        playback.say(Secret());
    } else if (offer == Offer::Guide) {
        startGuide();
    } else {
        input.doNextChore();
    }
}

bool PlayModel::canGuide() const {
    return !history.brain().isUnbeatable() && !history.brain().cannotPlay();
}

void PlayModel::startGuide() {
    if (!canGuide()) {
        history.replace(freshStart(history.brain().setup()));
    }
    options.setShowsMap(false);
    input.setTeaches(true);
    input.newGame();
    // The guide starts with the player's first move.
    while (playback.isMoving() || playback.scene().waitsForChore) {
        input.doNextChore();
    }
    playback.startGuide();
}

Transition PlayModel::freshStart(const Setup& setup) const {
    const Generator generator = history.session().generator;
    return input.start(history.session().isDuel()
                           ? duelOf(Brain(setup), newPartnerFor(setup), generator)
                           : Session(std::make_shared<const Brain>(setup), generator));
}

} // namespace hexapawn
