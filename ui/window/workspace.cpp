#include "ui/window/workspace.h"

#include "ui/views/board_view.h"
#include "ui/widgets/box_inspector.h"
#include "ui/widgets/box_panel.h"
#include "ui/widgets/caption_card.h"
#include "ui/widgets/curve_strip.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/past_bar.h"
#include "ui/widgets/play_area.h"
#include "ui/widgets/score_card.h"
#include "ui/widgets/training_bar.h"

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
    connect(&history, &UndoHistory::changed, &playback, &Playback::play);
    connect(&playback, &Playback::sceneChanged, this, [this] { options.inspect(BoxId::None); });
}

PlayArea* Workspace::createPlayArea(QWidget* parent) {
    auto* area = new PlayArea(playback, rewind, trainer, options, parent);
    connect(area, &SceneView::skipRequested, &playback, &Playback::skip);

    connect(area->board, &BoardView::moveChosen, &input, &PlayInput::move);
    connect(area->board, &BoardView::moveDropped, &input, &PlayInput::drop);
    connect(area->board, &BoardView::newGameRequested, &input, &PlayInput::newGame);
    connect(area->board, &BoardView::objected, this,
            [this](const Caption& why) { playback.say(why); });
    connect(area->board, &BoardView::nudged, this, [this](const Nudge& why) { playback.say(why); });
    connect(area->board, &BoardView::objectionLifted, this, [this] { playback.say(std::nullopt); });
    connect(area->caption, &CaptionCard::offerTaken, &input, &PlayInput::take);
    connect(area->boxes->shelf(), &BoxShelf::picked, &input, &PlayInput::pick);

    connect(area->boxes->shelf(), &BoxShelf::lookInside, &options, &ViewOptions::inspect);
    connect(area->inspector, &BoxInspector::lookInside, &options, &ViewOptions::inspect);
    connect(area->inspector, &BoxInspector::marksChosen, &options,
            &ViewOptions::setMarksPerfectPlay);

    const auto lookBack = [this](int game) { rewind.showGame(game); };
    connect(area->inspector, &BoxInspector::lookBack, this, lookBack);
    connect(area->boxes->jar(), &JarView::lookBack, this, lookBack);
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
