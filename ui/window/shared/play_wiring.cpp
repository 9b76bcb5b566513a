#include "ui/window/shared/play_wiring.h"

#include "ui/table/area/past_bar.h"
#include "ui/table/area/training_bar.h"
#include "ui/table/board/board_view.h"
#include "ui/table/board/caption_card.h"
#include "ui/table/dials/dial_panel.h"
#include "ui/table/map/map_view.h"
#include "ui/table/robot/robot_view.h"
#include "ui/table/shelf/box_inspector.h"
#include "ui/table/shelf/box_panel.h"
#include "ui/table/shelf/box_shelf.h"
#include "ui/table/shelf/jar_view.h"
#include "ui/table/strips/bunting_view.h"
#include "ui/table/strips/challenge_strip.h"
#include "ui/table/strips/curve_strip.h"
#include "ui/table/strips/progress_view.h"
#include "ui/table/strips/strip_card.h"
#include "ui/table/strips/way_strip.h"

namespace hexapawn {

namespace {

void connectPastBar(const TeachingArea& area, PlayModel& model) {
    Rewind& rewind = model.rewind;
    QObject::connect(area.pastBar, &PastBar::startOfGameRequested, &model,
                     [&] { rewind.showStartOfGame(); });
    QObject::connect(area.pastBar, &PastBar::stepBackRequested, &model, [&] { rewind.stepBack(); });
    QObject::connect(area.pastBar, &PastBar::stepForwardRequested, &model,
                     [&] { rewind.stepForward(); });
    QObject::connect(area.pastBar, &PastBar::presentRequested, &model, [&] { rewind.leave(); });
}

void connectChores(const TeachingArea& area, PlayModel& model) {

    for (const BoxShelf* shelf : {area.boxes->shelf(), area.boxes->rail()}) {
        QObject::connect(shelf, &BoxShelf::picked, &model.input, &PlayInput::pick);
        QObject::connect(shelf, &BoxShelf::lookInside, &model.options, &ViewOptions::inspect);
    }
    QObject::connect(&area, &TeachingArea::beadTyped, &model.input, &PlayInput::pick);
    QObject::connect(area.dials, &DialPanel::turned, &model.input, &PlayInput::turnDial);
    QObject::connect(area.robot, &RobotView::picked, &model.input, &PlayInput::pick);
    QObject::connect(area.caption, &CaptionCard::clicked, &model.input, &PlayInput::shakeAgain);
    QObject::connect(area.offers, &OfferButtons::beadChosen, &model.input, &PlayInput::pick);
    QObject::connect(area.bunting, &BuntingView::huntWanted, &model.input, &PlayInput::hunt);
    area.bunting->setTeaches(model.input.teaches());
    QObject::connect(&model.input, &PlayInput::teachingChanged, area.bunting,
                     &BuntingView::setTeaches);
}

void connectLooking(const TeachingArea& area, PlayModel& model) {
    ViewOptions& options = model.options;

    QObject::connect(area.boxes->jar(), &JarView::lookInside, &options, &ViewOptions::inspect);
    QObject::connect(area.map, &MapView::lookInside, &options, &ViewOptions::inspect);
    QObject::connect(area.map, &MapView::wayChosen, &options, &ViewOptions::showWay);
    QObject::connect(area.way, &StripCard::dismissed, &model,
                     [&] { options.showWay(std::nullopt); });
    QObject::connect(area.challenges, &StripCard::dismissed, &model,
                     [&] { options.setOffersChallenges(false); });
    QObject::connect(area.inspector, &BoxInspector::lookInside, &options, &ViewOptions::inspect);
    QObject::connect(area.inspector, &BoxInspector::marksChosen, &options,
                     &ViewOptions::setMarksPerfectPlay);
    const auto lookBack = [&](int game) { model.rewind.showGame(game); };
    QObject::connect(area.inspector, &BoxInspector::lookBack, &model, lookBack);
    QObject::connect(area.curve, &CurveStrip::lookBack, &model, lookBack);
    QObject::connect(area.progress, &ProgressView::lookBack, &model, lookBack);
    QObject::connect(area.progress, &ProgressView::dismissed, &model,
                     [&] { options.setShowsScore(false); });
}

} // namespace

void connectPlayArea(const PlayArea& area, PlayModel& model) {
    Playback& playback = model.playback;
    QObject::connect(&area, &PlayArea::skipRequested, &playback, &Playback::skip);
    for (const SceneView* view : area.findChildren<SceneView*>()) {
        QObject::connect(view, &SceneView::skipRequested, &playback, &Playback::skip);
    }
    QObject::connect(area.board, &BoardView::moveChosen, &model.input, &PlayInput::move);
    QObject::connect(area.board, &BoardView::moveDropped, &model.input, &PlayInput::drop);
    QObject::connect(area.board, &BoardView::newGameRequested, &model.input, &PlayInput::newGame);
    QObject::connect(area.board, &BoardView::objected, &model,
                     [&](const Caption& why) { playback.say(why); });
    QObject::connect(area.board, &BoardView::objectionLifted, &model,
                     [&] { playback.say(std::nullopt); });
    QObject::connect(area.offers, &OfferButtons::taken, &model, &PlayModel::take);

    QObject::connect(area.trainingBar, &TrainingBar::speedChosen, &model.playback,
                     &Playback::setSpeed);
    QObject::connect(area.trainingBar, &TrainingBar::speedingUpChosen, &model.trainer,
                     &Trainer::speedUp);
    QObject::connect(area.trainingBar, &TrainingBar::pauseToggled, &model.trainer,
                     &Trainer::togglePause);
    QObject::connect(area.trainingBar, &TrainingBar::hurryRequested, &model.trainer,
                     &Trainer::hurry);
    QObject::connect(area.trainingBar, &TrainingBar::stopRequested, &model.trainer, &Trainer::stop);
}

TeachingArea* createTeachingArea(PlayModel& model, Audience audience, QWidget* parent) {
    auto* area = new TeachingArea(model.playback, model.rewind, model.trainer, model.options,
                                  audience, parent);
    connectPlayArea(*area, model);
    connectChores(*area, model);
    connectLooking(*area, model);
    connectPastBar(*area, model);

    return area;
}

} // namespace hexapawn
