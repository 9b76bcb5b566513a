#include "ui/window/workspace.h"

#include "ui/map/map_view.h"
#include "ui/views/board_view.h"
#include "ui/widgets/box_inspector.h"
#include "ui/widgets/box_panel.h"
#include "ui/widgets/caption_card.h"
#include "ui/widgets/challenge_strip.h"
#include "ui/widgets/curve_strip.h"
#include "ui/widgets/guide_views.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/past_bar.h"
#include "ui/widgets/play_area.h"
#include "ui/widgets/score_card.h"
#include "ui/widgets/training_bar.h"
#include "ui/widgets/way_strip.h"

#include <QStandardPaths>

namespace hexapawn {

Folders Folders::ofUser() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

Workspace::Workspace(const Folders& folders)
    : settings(folders.settings), document(history, folders.data) {
    playback.setSpeed(settings.speed());
    playback.setHandsOn(settings.handsOn());
    connect(&playback, &Playback::speedChanged, this,
            [this](Speed speed) { settings.setSpeed(speed); });
    connect(&playback, &Playback::handsOnChosen, this,
            [this](bool handsOn) { settings.setHandsOn(handsOn); });
    connect(&playback, &Playback::guideEnded, this, [this] { settings.noteGuideSeen(); });
    connect(&history, &UndoHistory::changed, this, &Workspace::followHistory);
    connect(&history, &UndoHistory::changed, &playback, &Playback::play);
    connect(&playback, &Playback::sceneChanged, this, [this] { options.inspect(std::nullopt); });
}

void Workspace::followHistory(const Events& events) {
    const Brain& brain = history.brain();
    if (std::exchange(m_setup, brain.setup()) != brain.setup()) {
        options.showWay(std::nullopt);
    }
    if (std::ranges::find(events, Phase::Proof, &Event::phase) != events.end()) {
        settings.noteRun(brain);
        options.showWay(std::nullopt);
        options.setOffersChallenges(true);
    } else if (!brain.isUnbeatable() ||
               (events.front().phase == Phase::Move && !trainer.isRunning())) {
        options.setOffersChallenges(false); // The player has gone on.
    }
}

void Workspace::take(Offer offer) {
    if (offer == Offer::PlayAgain) {
        input.newGame();
    } else if (offer == Offer::Hint) {
        input.askForHint();
    } else if (offer == Offer::Challenges) {
        options.showWay(std::nullopt);
        options.setOffersChallenges(true);
    } else if (offer == Offer::Present) {
        rewind.leave();
    } else {
        input.doNextChore();
    }
}

PlayArea* Workspace::createPlayArea(QWidget* parent) {
    auto* area = new PlayArea(playback, rewind, trainer, options, parent);
    connect(area, &SceneView::skipRequested, &playback, &Playback::skip);

    connect(area->board, &BoardView::moveChosen, &input, &PlayInput::move);
    connect(area->board, &BoardView::moveDropped, &input, &PlayInput::drop);
    connect(area->board, &BoardView::newGameRequested, &input, &PlayInput::newGame);
    connect(area->board, &BoardView::objected, this,
            [this](const Caption& why) { playback.say(why); });

    connect(area->board, &BoardView::objectionLifted, this, [this] { playback.say(std::nullopt); });
    connect(area->caption, &CaptionCard::offerTaken, this, &Workspace::take);
    connect(area->boxes->shelf(), &BoxShelf::picked, &input, &PlayInput::pick);

    connect(area->boxes->shelf(), &BoxShelf::lookInside, &options, &ViewOptions::inspect);
    connect(area->boxes->jar(), &JarView::lookInside, &options, &ViewOptions::inspect);
    connect(area->score, &ScoreCard::flagsClicked, this,
            [this] { options.setShowsMap(!options.showsMap()); });
    connect(area->map, &MapView::lookInside, &options, &ViewOptions::inspect);
    connect(area->map, &MapView::wayChosen, &options, &ViewOptions::showWay);
    connect(area->way, &StripCard::dismissed, this, [this] { options.showWay(std::nullopt); });
    connect(area->guide, &StripCard::dismissed, &playback, &Playback::endGuide);
    connect(area->challenges, &StripCard::dismissed, this,
            [this] { options.setOffersChallenges(false); });
    const auto showBestRun = [this, area] {
        area->challenges->setBestRun(settings.bestRun(history.brain().setup()));
    };
    connect(&options, &ViewOptions::changed, area, showBestRun);
    showBestRun();
    connect(area->inspector, &BoxInspector::lookInside, &options, &ViewOptions::inspect);
    connect(area->inspector, &BoxInspector::marksChosen, &options,
            &ViewOptions::setMarksPerfectPlay);

    const auto lookBack = [this](int game) { rewind.showGame(game); };
    connect(area->inspector, &BoxInspector::lookBack, this, lookBack);

    connect(area->curve, &CurveStrip::lookBack, this, lookBack);
    connect(area->pastBar, &PastBar::startOfGameRequested, this,
            [this] { rewind.showStartOfGame(); });
    connect(area->pastBar, &PastBar::stepBackRequested, this, [this] { rewind.stepBack(); });
    connect(area->pastBar, &PastBar::stepForwardRequested, this, [this] { rewind.stepForward(); });
    connect(area->pastBar, &PastBar::presentRequested, this, [this] { rewind.leave(); });

    connect(area->trainingBar, &TrainingBar::speedChosen, &playback, &Playback::setSpeed);
    connect(area->trainingBar, &TrainingBar::pauseToggled, &trainer, &Trainer::togglePause);
    connect(area->trainingBar, &TrainingBar::hurryRequested, &trainer, &Trainer::hurry);
    connect(area->trainingBar, &TrainingBar::stopRequested, &trainer, &Trainer::stop);

    area->score->setTeaches(input.teaches());
    connect(&input, &PlayInput::teachingChanged, area->score, &ScoreCard::setTeaches);
    connect(&document.workingCopy, &WorkingCopy::troubled, area->notice, &Notice::add);
    connect(&document.workingCopy, &WorkingCopy::recovered, area->notice, &QWidget::hide);
    return area;
}

} // namespace hexapawn
