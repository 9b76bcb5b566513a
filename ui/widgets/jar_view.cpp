#include "ui/widgets/jar_view.h"

#include "ui/paint/bead_painter.h"
#include "ui/text/names.h"

#include <QMouseEvent>
#include <QToolTip>

namespace hexapawn {

JarView::JarView(const Playback& playback, QWidget* parent)
    : SceneView(playback, QAccessible::Grouping, parent) {
    setMouseTracking(true);
    connect(&playback, &Playback::sceneChanged, this, &JarView::followPlayback);
    followPlayback();
}

void JarView::followPlayback() {
    m_jar = scene().jar();
    setAccessibleName(tr("Jar, %1 taken away").arg(Names::beads(m_jar.count)));
    setFocusPolicy(m_jar.count > 0 ? Qt::TabFocus : Qt::NoFocus);
    partsChanged();
    update();
}

QRectF JarView::glass() const {
    const QRectF room = QRectF(rect()).adjusted(0.08 * width(), 2, -0.08 * width(), -2.7 * em());
    QRectF jar = fitted({100, 140}, room);
    jar.moveBottom(room.bottom());
    return jar;
}

QPointF JarView::mouth() const {
    return {glass().center().x(), glass().top()};
}

QRectF JarView::place(int index) const {
    // Sixteen beads, the most that the classic machine can lose, lie four abreast.
    const int abreast = std::ssize(m_jar.newest) < 18 ? 4 : 6;
    const QRectF inside = shrunk(glass(), 0.085 * glass().width());
    const double size = inside.width() / (abreast + 0.25);
    const int row = index / abreast;
    return {inside.left() + (((index % abreast) + (0.25 * (row % 2))) * size),
            inside.bottom() - (((0.95 * row) + 1) * size), size, size};
}

QRectF JarView::nextPlace() const {
    return place(std::min(partCount({}), Jar::remembered - 1));
}

int JarView::partCount(PartId parent) const {
    return parent.isWidget() ? static_cast<int>(m_jar.newest.size()) : 0;
}

Part JarView::part(PartId id) const {
    const auto& [bead, game] = m_jar.newest[id.item];
    return {
        tr("%1 from box %2, lost in game %3")
            .arg(Names::of(bead.marker), QString::number(numberOf(bead.box)), Names::number(game)),
        tr("Shows the game that lost this bead."), place(id.item)};
}

void JarView::activate(PartId id) {
    emit lookBack(m_jar.newest[id.item].game);
}

bool JarView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return SceneView::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto item = itemAt(help->pos());
    QToolTip::showText(help->globalPos(), item ? part({*item}).name : QString(), this);
    return true;
}

void JarView::mousePressEvent(QMouseEvent* event) {
    if (const auto item = itemAt(event->position())) {
        activate({*item});
    }
}

void JarView::mouseMoveEvent(QMouseEvent* event) {
    setCursor(itemAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void JarView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(handlePartKey(*event));
}

void JarView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    const QRectF jar = glass();
    paintCached(painter, cacheKey("jar", theme.id), jar, [&](QPainter& canvas) {
        canvas.translate(jar.topLeft());
        canvas.scale(jar.width() / 100, jar.width() / 100);
        const QColor edge(0x86A9B8);
        canvas.setPen(roundPen(edge, 2.4));
        canvas.setBrush(QColor(225, 242, 250, &theme == &Theme::dark() ? 34 : 120));
        canvas.drawPath(pathFrom("M 20 10 L 20 17 Q 2 22 2 38 L 2 122 Q 2 138 18 138 L 82 138 "
                                 "Q 98 138 98 122 L 98 38 Q 98 22 80 17 L 80 10 Z"));
        canvas.setBrush(faded(edge, 0.55));
        canvas.drawRoundedRect(QRectF(14, 2, 72, 9), 4, 4);
        canvas.strokePath(pathFrom("M 22 28 Q 11 32 11 44 L 11 66"),
                          roundPen(QColor(255, 255, 255, 170), 3.5));
    });
    for (int item = 0; item < partCount({}); ++item) {
        paintBead(painter, m_jar.newest[item].bead.marker, place(item).center(),
                  0.43 * place(item).width());
    }
    if (showsFocus() && currentItem() >= 0) {
        paintFocusRing(painter, place(currentItem()), em(), theme);
    }
    const QRectF line(0, jar.bottom() + (0.2 * em()), width(), 1.25 * em());
    paintText(painter, line, tr("Taken away"), {0.88 * em(), theme.mutedText, Qt::AlignCenter});
    paintText(painter, line.translated(0, line.height()), Names::beads(m_jar.count),
              {em(), theme.text, Qt::AlignCenter, true});
}

} // namespace hexapawn
