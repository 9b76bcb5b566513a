#include "ui/look/views/scrolling.h"

#include <QScrollerProperties>

namespace hexapawn {

QScroller& firmScroller(QObject& viewport) {
    QScroller* scroller = QScroller::scroller(&viewport);
    QScrollerProperties firm = scroller->scrollerProperties();
    for (const auto policy : {QScrollerProperties::HorizontalOvershootPolicy,
                              QScrollerProperties::VerticalOvershootPolicy}) {
        firm.setScrollMetric(policy, QScrollerProperties::OvershootAlwaysOff);
    }
    scroller->setScrollerProperties(firm);
    return *scroller;
}

} // namespace hexapawn
