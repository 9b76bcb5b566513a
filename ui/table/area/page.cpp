#include "ui/table/area/page.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/theme.h"

#include <QApplication>
#include <QPainter>
#include <QShowEvent>

namespace hexapawn {

Page::Page(Audience audience, QWidget* parent)
    : QWidget(parent), toolBar(new Bar(this)), m_audience(audience) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(600, 480);
    toolBar->setAccessibleName(tr("Main tools"));
}

AreaLayout Page::places() const {
    return {size(), emOf(QApplication::font()), window()->isFullScreen(), m_audience};
}

void Page::arrange() {
    const AreaLayout now = places();
    QFont sized = QApplication::font();
    sized.setPixelSize(now.em);
    setFont(sized);
    if (m_audience == Audience::Visitors) {
        sized.setPixelSize(qRound(1.25 * now.em));
        sized.setBold(true);
    }
    for (Bar* bar : findChildren<Bar*>(Qt::FindDirectChildrenOnly)) {
        bar->setGeometry(now.bar);
        bar->setFont(sized);
        bar->fit();
    }
    place(now);
}

void Page::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Page::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        arrange();
        focusStart();
    }
}

void Page::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    painter.fillRect(rect(), showsPast() ? theme.pastWindow : theme.window);
    painter.fillRect(toolBar->geometry(), showsPast() ? theme.pastBar : theme.bar);
}

} // namespace hexapawn
