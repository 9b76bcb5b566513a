#include "ui/model/play/play_model.h"

#include "core/analysis/way_finder.h"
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
    // Heaps of beads do not show what many games have done to them.
    connect(&trainer, &Trainer::finished, this, [this](int games) {
        if (games >= ThenAndNow::fewestGames && history.brain().setup().rule.changesEveryBox()) {
            options.setShowsScore(true);
        }
    });
}

void PlayModel::followHistory(const Events& events) {
    if (!events.back().hasOneMachine()) {
        return;
    }
    const Brain& brain = history.brain();
    if (std::exchange(m_file, history.file()) != history.file()) {
        playback.setHunt(std::nullopt); // It was for another brain.
    }
    if (brain.setup() != m_setup) {
        m_setup = brain.setup();
        options.showWay(std::nullopt);
    }
    const bool playsOn = events.front().phase == Phase::Move && !trainer.isRunning();
    if (brain.setup().rule.changesEveryBox() && (playsOn || brain.games() == 0)) {
        options.setShowsScore(false); // It stands in front of the boxes.
    }
    if (std::ranges::find(events, Phase::Proof, &Event::phase) != events.end()) {
        emit proved();
        options.showWay(std::nullopt);
    } else if (!brain.isUnbeatable() || playsOn) {
        options.setOffersChallenges(false);
    }
}

void PlayModel::take(Offer offer) {
    switch (offer) {
    case Offer::PlayAgain:
    case Offer::NextFlag:
        input.newGame();
        break;
    case Offer::Hunt:
        hunt();
        break;
    case Offer::ShakeAgain:
        input.shakeAgain();
        break;
    case Offer::StopHunt:
        playback.setHunt(std::nullopt);
        break;
    case Offer::Challenges:
        options.showWay(std::nullopt);
        options.setOffersChallenges(true);
        break;
    case Offer::Present:
        rewind.leave();
        break;
    case Offer::Secret:
        options.setShowsMap(false);
        while (playback.isMoving()) {
            playback.skip();
        }
        options.setOffersChallenges(false); // They come next.
        playback.say(Secret());
        break;
    case Offer::Guide:
        startGuide();
        break;
    case Offer::SkipGuide:
        playback.endGuide();
        break;
    default:
        input.doNextChore();
    }
}

void PlayModel::hunt() {
    const Learner& machine = history.brain().learner();
    const Game& game = history.session().game;
    const auto fromHere = game.isOver() ? std::nullopt : likeliestWay(machine, game);
    if (const auto way = fromHere ? fromHere : likeliestWay(machine, Game())) {
        input.hunt(*way);
    }
}

bool PlayModel::canGuide() const {
    return !history.brain().setup().hasDials() && !history.brain().isUnbeatable() &&
           !history.brain().cannotPlay();
}

void PlayModel::startGuide() {
    if (!canGuide()) {
        history.replace(freshStart(history.brain().setup().with(LearnerKind::Boxes)));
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

Transition PlayModel::freshStart(const Setup& setup, const Dials& carried) const {
    const Generator generator = history.session().generator;
    if (history.session().isDuel()) {
        return input.start(duelOf(Brain(setup), newPartnerFor(setup), generator));
    }
    // The robot stays, whatever becomes of its boxes.
    const auto brain = std::make_shared<Brain>(setup);
    brain->setName(history.brain().name());
    if (setup.hasDials()) {
        brain->turnByHand(carried);
    }
    return input.start(Session(brain, generator));
}

} // namespace hexapawn
