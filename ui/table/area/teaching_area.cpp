#include "ui/table/area/teaching_area.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/style.h"
#include "ui/table/area/area_layout.h"
#include "ui/table/area/past_bar.h"
#include "ui/table/area/rehearsal.h"
#include "ui/table/dials/dial_panel.h"
#include "ui/table/map/map_view.h"
#include "ui/table/robot/robot_view.h"
#include "ui/table/robot/turn_layer.h"
#include "ui/table/shelf/box_inspector.h"
#include "ui/table/shelf/box_panel.h"
#include "ui/table/strips/bunting_view.h"
#include "ui/table/strips/challenge_strip.h"
#include "ui/table/strips/curve_strip.h"
#include "ui/table/strips/progress_view.h"
#include "ui/table/strips/score_card.h"
#include "ui/table/strips/way_strip.h"

#include <QAbstractButton>
#include <QKeyEvent>

namespace hexapawn {

TeachingArea::TeachingArea(const Playback& playback, const Rewind& rewind, const Trainer& trainer,
                           const ViewOptions& options, Audience audience, QWidget* parent)
    : PlayArea(playback, trainer, audience, parent), pastBar(new PastBar(playback, rewind, this)),
      robot(new RobotView(playback, options, this)), bunting(new BuntingView(playback, this)),
      boxes(new BoxPanel(playback, options, this)), dials(new DialPanel(playback, this)),
      map(new MapView(playback, options, this)),
      inspector(new BoxInspector(playback, options, this)),
      progress(new ProgressView(playback, trainer, this)), score(new ScoreCard(playback, this)),
      curve(new CurveStrip(playback, rewind, this)), way(new WayStrip(playback, options, this)),

      challenges(new ChallengeStrip(playback, audience == Audience::Owner, this)),
      turnLayer(new TurnLayer(playback, *robot, *boxes, *board, *caption, this)),
      m_options(options), m_rehearsal(new Rehearsal(playback, this)) {
    const int least = audience == Audience::Visitors ? fingerSize : leastTargetWidth;
    for (QWidget* button : findChildren<QAbstractButton*>()) {
        if (button->parentWidget() != offers) {
            button->setMinimumSize(least, audience == Audience::Visitors ? least : 0);
        }
    }
    board->setLeastTarget(least);
    boxes->shelf()->setLeastTarget(least);
    robot->setCanBeNamed(audience == Audience::Owner);
    if (audience == Audience::Owner) {
        toolBar->stackLabels();
    }
    connect(&playback, &Playback::sceneChanged, this, &TeachingArea::chooseViews);
    connect(&options, &ViewOptions::changed, this, &TeachingArea::chooseViews);
    chooseViews();
}

QWidgetList TeachingArea::panels() const {
    return {boxes, dials, map, inspector, progress};
}

QWidgetList TeachingArea::strips() const {
    return {curve, way, challenges};
}

void TeachingArea::chooseViews() {
    pastBar->setVisible(modeOfBars() == Mode::Past);

    QWidget* strip = wantedStrip();
    showOneOf(panels(), fillsShelf(strip) ? nullptr : wantedPanel());
    showOneOf(strips(), strip);
    score->setVisible(strip == curve);
    if (std::exchange(m_rehearsedMap, &scene().boxMap()) != &scene().boxMap()) {
        m_rehearsal->restart();
    }
    if (const std::array wanted{hasBar(), strip != nullptr, m_options.isPlain()};
        std::exchange(m_placedFor, wanted) != wanted) {
        arrange();
        update();
    }
    turnLayer->follow();
}

bool TeachingArea::fillsShelf(const QWidget* strip) const {
    // In a narrow window, the challenges would be too small to touch otherwise.
    return strip == challenges && table().isBubbleBelow;
}

QWidget* TeachingArea::shelf() const {
    return scene().hasDials() ? static_cast<QWidget*>(dials) : boxes;
}

QWidget* TeachingArea::wantedPanel() const {
    if (m_options.inspected()) {
        return inspector;
    }
    // Chores and the guide need the boxes, whatever else is wanted.
    if (scene().waitsForChore) {
        return boxes;
    }
    if (m_options.showsMap()) {
        return map;
    }
    const bool comparesGames = m_options.showsScore() && scene().mode != Mode::Past &&
                               scene().setup().rule.changesEveryBox() &&
                               scene().brain->games() >= ThenAndNow::fewestGames;
    return comparesGames ? progress : shelf();
}

QWidget* TeachingArea::wantedStrip() const {
    if (m_options.way()) {
        return way;
    }
    if (m_options.offersChallenges() && scene().mode == Mode::Play &&
        scene().brain->isUnbeatable() && playback().isFinished()) {
        return challenges;
    }
    return (m_options.showsScore() && wantedPanel() != progress) || scene().mode == Mode::Past
               ? curve
               : nullptr;
}

void TeachingArea::showOneOf(const QWidgetList& views, QWidget* wanted) {
    QWidget* focused = window()->focusWidget();
    const bool opensInspector = wanted == inspector && inspector->isHidden();
    if (wanted != nullptr) {
        wanted->show();
    }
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
    const TableLayout now = table();
    if (!hasBar()) {
        toolBar->setGeometry(now.tools);
        toolBar->setFont(fontOfSize(0.88 * places.em));
        toolBar->fit();
    }
    robot->setGeometry(now.robot);
    caption->setGeometry(now.bubble);
    if (m_options.isPlain()) {
        caption->setTail(std::nullopt);
    } else if (now.isBubbleBelow) {
        caption->setTail(Qt::TopEdge, robot->shape().head.left() / now.bubble.width());
    } else {
        caption->setTail(Qt::LeftEdge, 0.6);
    }
    bunting->setGeometry(now.bunting);
    board->setGeometry(now.board);
    offers->setGeometry(now.offers);
    for (QWidget* panel : panels()) {
        panel->setGeometry(now.shelf);
    }
    if (!now.drawer.isEmpty()) {
        const int scoreWidth = std::min(11 * places.em, now.drawer.width() / 5);
        score->setGeometry({now.drawer.topLeft(), QSize(scoreWidth, now.drawer.height())});
        curve->setGeometry(now.drawer.adjusted(scoreWidth + (places.gap / 2), 0, 0, 0));
        way->setGeometry(now.drawer);
        challenges->setGeometry(now.isBubbleBelow ? now.shelf | now.drawer : now.drawer);
    }
    turnLayer->setGeometry(rect());
    m_rehearsal->restart();
    chooseViews();
}

QRect TeachingArea::noticePlace() const {
    return table().robot | table().bubble;
}

void TeachingArea::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        m_rehearsal->restart();
    }
    PlayArea::changeEvent(event);
}

void TeachingArea::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    const int edge = robot->geometry().bottom() + 1;
    painter.fillRect(0, 0, width(), edge, showsPast() ? theme.pastWindow : theme.window);
    painter.fillRect(0, edge, width(), height() - edge, showsPast() ? theme.pastBar : theme.table);
    if (hasBar()) {
        painter.fillRect(places().bar, showsPast() ? theme.pastBar : theme.bar);
    }
}

QImage TeachingArea::pictureOfBoxes() const {
    constexpr int margin = 12;
    QImage image(boxes->size().grownBy({margin, margin, margin, margin}) * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(Theme::current().window);
    shelf()->render(&image, {margin, margin}, {}, QWidget::DrawChildren);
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
