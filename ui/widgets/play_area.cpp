#include "ui/widgets/play_area.h"

#include "ui/games/presentation.h"
#include "ui/widgets/area_layout.h"
#include "ui/widgets/box_inspector.h"
#include "ui/widgets/box_panel.h"
#include "ui/widgets/caption_card.h"
#include "ui/widgets/curve_strip.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/past_bar.h"
#include "ui/widgets/score_card.h"
#include "ui/widgets/training_bar.h"

#include <QApplication>

namespace hexapawn {

PlayArea::PlayArea(const Playback& playback, const Rewind& rewind, const Trainer& trainer,
                   const ViewOptions& options, QWidget* parent)
    : SceneView(playback, QAccessible::Client, parent), toolBar(new Bar(this)),
      pastBar(new PastBar(playback, rewind, this)),
      trainingBar(new TrainingBar(playback, trainer, this)), board(createBoard(playback, this)),
      caption(new CaptionCard(playback, this)), boxes(new BoxPanel(playback, options, this)),
      inspector(new BoxInspector(playback, options, this)), score(new ScoreCard(playback, this)),
      curve(new CurveStrip(playback, rewind, this)), notice(new Notice(this)), m_options(options) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(800, 480);
    toolBar->setAccessibleName(tr("Main tools"));
    connect(&playback, &Playback::sceneChanged, this, &PlayArea::followMode);
    connect(&options, &ViewOptions::changed, this, &PlayArea::followOptions);
    for (const SceneView* view : findChildren<SceneView*>()) {
        connect(view, &SceneView::skipRequested, this, &SceneView::skipRequested);
    }
    inspector->hide();
    followMode();
    followOptions();
}

void PlayArea::followOptions() {
    const bool inspects = m_options.inspected() != BoxId::None;
    if (inspects != inspector->isHidden()) {
        return;
    }
    QWidget* focused = window()->focusWidget();
    if (inspects) {
        m_focusBeforeInspector = focused;
        inspector->show();
        inspector->setFocus();
        boxes->hide();
        return;
    }
    boxes->show();
    if (inspector->isAncestorOf(focused) && m_focusBeforeInspector) {
        m_focusBeforeInspector->setFocus();
    }
    inspector->hide();
}

void PlayArea::followMode() {
    const Mode mode = scene().mode;
    if (std::exchange(m_mode, mode) == mode) {
        return;
    }
    if (mode == Mode::Play) {
        board->setFocus();
    }
    toolBar->setVisible(mode == Mode::Play);
    pastBar->setVisible(mode == Mode::Past);
    trainingBar->setVisible(mode == Mode::Training);
    update();
}

void PlayArea::arrange() {
    QFont sized = QApplication::font();
    const AreaLayout places(size(), emOf(sized), window()->isFullScreen());
    sized.setPixelSize(places.em);
    setFont(sized);
    sized.setPixelSize(places.captionEm);
    caption->setFont(sized);

    for (Bar* bar : std::initializer_list<Bar*>{toolBar, pastBar, trainingBar}) {
        bar->setGeometry(places.bar);
        bar->fit();
    }
    board->setGeometry(places.board);
    caption->setGeometry(places.caption);
    score->setGeometry(places.score);
    boxes->setGeometry(places.boxes);
    inspector->setGeometry(places.boxes);
    curve->setGeometry(places.curve);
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

void PlayArea::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    const bool past = m_mode == Mode::Past;
    painter.fillRect(rect(), past ? theme.pastWindow : theme.window);
    painter.fillRect(toolBar->geometry(), past ? theme.pastBar : theme.bar);
}

} // namespace hexapawn
