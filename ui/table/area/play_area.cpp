#include "ui/table/area/play_area.h"

#include "ui/games/presentation.h"
#include "ui/look/views/notice.h"
#include "ui/table/area/area_layout.h"
#include "ui/table/area/past_bar.h"
#include "ui/table/area/training_bar.h"
#include "ui/table/board/board_view.h"
#include "ui/table/board/caption_card.h"
#include "ui/table/map/map_view.h"
#include "ui/table/shelf/box_inspector.h"
#include "ui/table/shelf/box_panel.h"
#include "ui/table/strips/challenge_strip.h"
#include "ui/table/strips/curve_strip.h"
#include "ui/table/strips/guide_views.h"
#include "ui/table/strips/score_card.h"
#include "ui/table/strips/way_strip.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>

namespace hexapawn {

PlayArea::PlayArea(const Playback& playback, const Rewind& rewind, const Trainer& trainer,
                   const ViewOptions& options, Audience audience, QWidget* parent)
    : SceneView(playback, QAccessible::Client, parent), toolBar(new Bar(this)),
      pastBar(new PastBar(playback, rewind, this)),
      trainingBar(new TrainingBar(playback, trainer, this)), board(new BoardView(this)),
      caption(new CaptionCard(this)), boxes(new BoxPanel(playback, options, this)),
      map(new MapView(playback, options, this)),
      inspector(new BoxInspector(playback, options, this)),
      guidePictures(new GuidePictures(playback, this)), score(new ScoreCard(playback, this)),
      curve(new CurveStrip(playback, rewind, this)), way(new WayStrip(playback, options, this)),
      guide(new GuideStrip(playback, this)),
      challenges(new ChallengeStrip(playback, audience == Audience::Owner, this)),
      notice(new Notice(this)), m_options(options), m_audience(audience) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(600, 480);
    if (audience == Audience::Visitors) {
        for (QWidget* button : findChildren<QAbstractButton*>()) {
            button->setMinimumSize(fingerSize, fingerSize);
        }
        board->setLeastTarget(fingerSize);
        boxes->shelf()->setLeastTarget(fingerSize);
    }
    toolBar->setAccessibleName(tr("Main tools"));
    connect(&playback, &Playback::sceneChanged, this, &PlayArea::followMode);
    connect(&playback, &Playback::sceneChanged, this, &PlayArea::chooseViews);
    connect(&options, &ViewOptions::changed, this, &PlayArea::chooseViews);
    for (const SceneView* view : findChildren<SceneView*>()) {
        connect(view, &SceneView::skipRequested, this, &SceneView::skipRequested);
    }
    connect(board, &BoardView::skipRequested, this, &SceneView::skipRequested);
    board->follow(playback);
    caption->follow(playback);
    followMode();
    chooseViews();
}

QWidgetList PlayArea::panels() const {
    return {boxes, map, inspector, guidePictures};
}

QWidgetList PlayArea::strips() const {
    return {curve, way, guide, challenges};
}

void PlayArea::chooseViews() {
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

void PlayArea::showOneOf(const QWidgetList& views, QWidget* wanted) {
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

void PlayArea::followMode() {
    const Mode mode = scene().mode;
    if (std::exchange(m_mode, mode) == mode) {
        return;
    }
    if (mode == Mode::Play) {
        board->setFocus();
    }
    // Visitors keep their buttons, whatever goes on.
    const Mode shown = m_audience == Audience::Visitors ? Mode::Play : mode;
    toolBar->setVisible(shown == Mode::Play);
    pastBar->setVisible(shown == Mode::Past);
    trainingBar->setVisible(shown == Mode::Training);
    update();
}

void PlayArea::arrange() {
    QFont sized = QApplication::font();
    const AreaLayout places(size(), emOf(sized), window()->isFullScreen(), m_audience);
    sized.setPixelSize(places.em);
    setFont(sized);
    sized.setPixelSize(places.captionEm);
    caption->setFont(sized);
    QFont large = font();
    large.setPixelSize(qRound(1.25 * places.em));
    large.setBold(true);

    for (Bar* bar : std::initializer_list<Bar*>{toolBar, pastBar, trainingBar}) {
        bar->setGeometry(places.bar);
        bar->setFont(m_audience == Audience::Visitors ? large : font());
        bar->fit();
    }
    board->setGeometry(places.board);
    caption->setGeometry(places.caption);
    score->setGeometry(places.score);
    for (QWidget* panel : panels()) {
        panel->setGeometry(places.boxes);
    }
    for (QWidget* strip : strips()) {
        strip->setGeometry(places.curve);
    }
    notice->placeIn(places.curve);
}

QImage PlayArea::pictureOfBoxes() const {
    constexpr int margin = 12;
    QImage image(boxes->size().grownBy({margin, margin, margin, margin}) * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(Theme::current().window);
    boxes->render(&image, {margin, margin}, {}, QWidget::DrawChildren);
    return image;
}

void PlayArea::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void PlayArea::keyPressEvent(QKeyEvent* event) {
    // A key that no view wanted may be a bead's number, or part of a move.
    if (const int number = event->text().toInt();
        scene().waitsForBead() && number > 0 && number <= scene().node().branches) {
        emit beadTyped(scene().node().box, static_cast<Marker>(number - 1));
    } else if (event->text().size() == 1) {
        board->type(event->text().at(0).toLower());
    }
    event->ignore();
}

void PlayArea::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    const bool past = m_mode == Mode::Past;
    painter.fillRect(rect(), past ? theme.pastWindow : theme.window);
    painter.fillRect(toolBar->geometry(), past ? theme.pastBar : theme.bar);
}

} // namespace hexapawn
