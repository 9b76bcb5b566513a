#include "ui/table/area/teaching_area.h"

#include "ui/games/presentation.h"
#include "ui/table/area/area_layout.h"
#include "ui/table/area/past_bar.h"
#include "ui/table/map/map_view.h"
#include "ui/table/shelf/box_inspector.h"
#include "ui/table/shelf/box_panel.h"
#include "ui/table/strips/challenge_strip.h"
#include "ui/table/strips/curve_strip.h"
#include "ui/table/strips/guide_views.h"
#include "ui/table/strips/score_card.h"
#include "ui/table/strips/way_strip.h"

#include <QAbstractButton>
#include <QKeyEvent>

namespace hexapawn {

TeachingArea::TeachingArea(const Playback& playback, const Rewind& rewind, const Trainer& trainer,
                           const ViewOptions& options, Audience audience, QWidget* parent)
    : PlayArea(playback, trainer, audience, parent), pastBar(new PastBar(playback, rewind, this)),
      boxes(new BoxPanel(playback, options, this)), map(new MapView(playback, options, this)),
      inspector(new BoxInspector(playback, options, this)),
      guidePictures(new GuidePictures(playback, this)), score(new ScoreCard(playback, this)),
      curve(new CurveStrip(playback, rewind, this)), way(new WayStrip(playback, options, this)),
      guide(new GuideStrip(playback, this)),
      challenges(new ChallengeStrip(playback, audience == Audience::Owner, this)),
      m_options(options) {
    if (audience == Audience::Visitors) {
        for (QWidget* button : findChildren<QAbstractButton*>()) {
            button->setMinimumSize(fingerSize, fingerSize);
        }
        board->setLeastTarget(fingerSize);
        boxes->shelf()->setLeastTarget(fingerSize);
    }
    connect(&playback, &Playback::sceneChanged, this, &TeachingArea::chooseViews);
    connect(&options, &ViewOptions::changed, this, &TeachingArea::chooseViews);
    chooseViews();
}

QWidgetList TeachingArea::panels() const {
    return {boxes, map, inspector, guidePictures};
}

QWidgetList TeachingArea::strips() const {
    return {curve, way, guide, challenges};
}

void TeachingArea::chooseViews() {
    pastBar->setVisible(modeOfBars() == Mode::Past);

    // Chores and the guide need the boxes, whatever else is wanted.
    QWidget* panel = boxes;
    if (m_options.inspected()) {
        panel = inspector;
    } else if (guidePictures->isWanted()) {
        panel = guidePictures;
    } else if (m_options.showsMap() && !scene().waitsForChore) {
        panel = map;
    }
    showOneOf(panels(), panel);

    const bool isDone =
        scene().mode == Mode::Play && scene().brain->isUnbeatable() && playback().isFinished();
    QWidget* strip = curve;
    if (m_options.way()) {
        strip = way;
    } else if (scene().guide) {
        strip = guide;
    } else if (m_options.offersChallenges() && isDone) {
        strip = challenges;
    }
    showOneOf(strips(), strip);
}

void TeachingArea::showOneOf(const QWidgetList& views, QWidget* wanted) {
    QWidget* focused = window()->focusWidget();
    const bool opensInspector = wanted == inspector && inspector->isHidden();
    wanted->show();
    if (opensInspector) {
        m_focusBeforeInspector = focused;
        inspector->setFocus();
    }
    for (QWidget* view : views) {
        if (view != wanted && view->isAncestorOf(window()->focusWidget())) {
            const bool goesBack = view == inspector && !m_focusBeforeInspector.isNull() &&
                                  m_focusBeforeInspector->isVisible();
            (goesBack ? m_focusBeforeInspector.data() : board)->setFocus();
        }
        view->setVisible(view == wanted);
    }
}

void TeachingArea::place(const AreaLayout& places) {
    QFont sized = font();
    sized.setPixelSize(places.captionEm);
    caption->setFont(sized);
    board->setGeometry(places.board);
    caption->setGeometry(places.caption);
    score->setGeometry(places.score);
    for (QWidget* panel : panels()) {
        panel->setGeometry(places.boxes);
    }
    for (QWidget* strip : strips()) {
        strip->setGeometry(places.curve);
    }
}

QImage TeachingArea::pictureOfBoxes() const {
    constexpr int margin = 12;
    QImage image(boxes->size().grownBy({margin, margin, margin, margin}) * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(Theme::current().window);
    boxes->render(&image, {margin, margin}, {}, QWidget::DrawChildren);
    return image;
}

void TeachingArea::keyPressEvent(QKeyEvent* event) {
    if (const int number = event->text().toInt();
        scene().waitsForBead() && number > 0 && number <= scene().node().branches) {
        emit beadTyped(scene().node().box, static_cast<Marker>(number - 1));
    } else {
        PlayArea::keyPressEvent(event);
    }
}

} // namespace hexapawn
