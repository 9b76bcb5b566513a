#include "ui/table/area/page.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/theme.h"
#include "ui/model/work/browser.h"

#include <QApplication>
#include <QPainter>
#include <QShowEvent>

namespace hexapawn {

Page::Page(Audience audience, QWidget* parent)
    : QWidget(parent), toolBar(new Bar(this)), m_audience(audience) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    // A tab is as small as it is.
    setMinimumSize(Browser::current() != nullptr ? QSize(1, 1) : QSize(360, 456));
    toolBar->setAccessibleName(tr("Main tools"));
}

AreaLayout Page::places() const {
    return {size(), emOf(QApplication::font()), window()->isFullScreen(), m_audience};
}

QRect Page::noticePlace() const {
    const AreaLayout now = places();
    return now.body.adjusted(width() / 3, now.body.height() - (7 * now.em), 0, 0);
}

QFont Page::fontOfSize(double pixels) const {
    QFont sized = QApplication::font();
    sized.setPixelSize(qRound(pixels));
    return sized;
}

void Page::arrange() {
    const AreaLayout now = places();
    QFont sized = fontOfSize(now.em);
    setFont(sized);
    if (m_audience == Audience::Visitors) {
        sized = fontOfSize(1.25 * now.em);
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
    painter.fillRect(places().bar, showsPast() ? theme.pastBar : theme.bar);
}

} // namespace hexapawn
