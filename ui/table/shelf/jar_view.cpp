#include "ui/table/shelf/jar_view.h"

#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/signs.h"
#include "ui/look/words/names.h"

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
    const QRectF room =
        QRectF(rect()).adjusted(0.08 * width(), 2, -0.08 * width(), -1.6 * textSize());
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
    return {tr("%1 from box %2, lost in game %3")
                .arg(Names::of(bead.marker), QString::number(scene().boxMap().numberOf(bead.box)),
                     Names::number(game)),
            tr("Shows why this bead went."), place(id.item)};
}

void JarView::activate(PartId id) {
    emit lookInside(m_jar.newest[id.item].bead);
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
    if (const auto item = itemNearest(event->position())) {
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
    paintJar(painter, jar, theme);
    for (int item = 0; item < partCount({}); ++item) {
        paintBead(painter, m_jar.newest[item].bead.marker, place(item).center(),
                  0.43 * place(item).width());
    }
    if (showsFocus() && currentItem() >= 0) {
        paintFocusRing(painter, place(currentItem()), em(), theme);
    }
    const QRectF line(0, jar.bottom() + (0.2 * textSize()), width(), 1.25 * textSize());
    if (m_jar.count > 0) {
        paintText(painter, line, Names::beads(m_jar.count),
                  {textSize(), theme.text, Qt::AlignCenter, true});
    }
}

} // namespace hexapawn
