#include "ui/widgets/table_view.h"

#include "ui/widgets/board_view.h"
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

TableView::TableView(Workspace& workspace, QWidget* parent)
    : QWidget(parent), toolBar(new Bar(this)), pastBar(new PastBar(workspace, this)),
      trainingBar(new TrainingBar(workspace, this)), board(new BoardView(workspace, this)),
      caption(new CaptionCard(workspace, this)), boxes(new BoxPanel(workspace, this)),
      inspector(new BoxInspector(workspace, *boxes, this)), score(new ScoreCard(workspace, this)),
      curve(new CurveStrip(workspace, this)), notice(new Notice(this)), m_workspace(workspace) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(800, 480);
    toolBar->setAccessibleName(tr("Main tools"));
    connect(&workspace.stage, &Stage::sceneChanged, this, &TableView::followMode);
    followMode();
}

void TableView::followMode() {
    const Mode mode = m_workspace.stage.scene().mode;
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

int TableView::textSize() const {
    // Text is at least the system's size and grows with the window, most of all on a projector.
    // Only where the system's size would crowd out the boxes is it held back.
    const double scale = std::min(width() / 1366.0, height() / 676.0);
    const double wanted = window()->isFullScreen() ? std::max(16.0, 16.5 * scale)
                                                   : std::max(13.0, 14 * std::pow(scale, 0.7));
    return qRound(std::max(wanted, std::min(emOf(QApplication::font()), 21 * scale)));
}

void TableView::arrange() {
    const int em = textSize();
    QFont sized = QApplication::font();
    sized.setPixelSize(em);
    setFont(sized);

    const QRect top(0, 0, width(), qRound(2.75 * em));
    for (Bar* bar : std::initializer_list<Bar*>{toolBar, pastBar, trainingBar}) {
        bar->setGeometry(top);
        bar->fit();
    }
    const int gap = qRound(0.6 * em);
    const QRect room = rect().adjusted(gap + 2, top.height() + gap, -gap - 2, -gap);
    const int stripHeight = qRound(std::min(6.9 * em, 0.18 * room.height()));
    const int upperHeight = room.height() - stripHeight - gap;
    const int leastCaption = qRound(6.6 * em);
    const int column =
        std::max(std::min(upperHeight - leastCaption - gap, qRound(0.33 * room.width())),
                 qRound(0.29 * room.width()));
    const int captionHeight = std::clamp(upperHeight - column - gap, leastCaption, 10 * em);

    board->setGeometry(room.left(), room.top(), column, upperHeight - captionHeight - gap);
    sized.setPixelSize(std::max(em, qRound(std::min(captionHeight / 6.6, column / 28.0))));
    caption->setFont(sized);
    caption->setGeometry(room.left(), room.top() + upperHeight - captionHeight, column,
                         captionHeight);
    score->setGeometry(room.left(), room.bottom() + 1 - stripHeight, column, stripHeight);
    const QRect right = room.adjusted(column + gap + 2, 0, 0, 0);
    const QRect panel = right.adjusted(0, 0, 0, -stripHeight - gap);
    boxes->setGeometry(panel);
    inspector->setGeometry(panel);
    curve->setGeometry(right.adjusted(0, right.height() - stripHeight, 0, 0));
    notice->placeIn(curve->geometry());
}

QImage TableView::pictureOfBoxes() const {
    constexpr int margin = 12;
    QImage image(boxes->size().grownBy({margin, margin, margin, margin}) * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(Theme::current().window);
    boxes->render(&image, {margin, margin}, {}, QWidget::DrawChildren);
    return image;
}

void TableView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void TableView::mousePressEvent(QMouseEvent* /*event*/) {
    m_workspace.stage.skip();
}

void TableView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    const bool past = m_mode == Mode::Past;
    painter.fillRect(rect(), past ? theme.pastWindow : theme.window);
    painter.fillRect(toolBar->geometry(), past ? theme.pastBar : theme.bar);
}

} // namespace hexapawn
