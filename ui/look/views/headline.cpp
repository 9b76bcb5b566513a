#include "ui/look/views/headline.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/lettering.h"

namespace hexapawn {

void Headline::setText(const QString& text) {
    if (text != accessibleName()) {
        setAccessibleName(text);
        update();
    }
}

void Headline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintText(painter, rect(), accessibleName(),
              {2.6 * em(), Theme::current().text, Qt::AlignCenter | Qt::TextWordWrap, true});
}

} // namespace hexapawn
