#include "ui/pages/lessons/reading_sheet.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/lettering.h"

#include <QEvent>
#include <QLabel>
#include <QVBoxLayout>

namespace hexapawn {
namespace {

class SheetCard : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Theme& theme = Theme::current();
        paintCard(painter, rect(), theme,
                  property("marked").toBool() ? theme.goldCard : theme.card);
    }
};

} // namespace

ReadingSheet::ReadingSheet(QWidget* parent, double zoom) : QScrollArea(parent), m_zoom(zoom) {
    setWidget(new QWidget(this));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    (new QVBoxLayout(widget()))->setContentsMargins(0, 0, 6, 0);
}

QLabel* ReadingSheet::label(const QString& text, Voice voice, QWidget* parent) {
    auto* made = new QLabel(text, parent);
    made->setTextFormat(Qt::PlainText);
    made->setWordWrap(true);
    made->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    made->setMinimumWidth(1);
    made->setProperty("voice", static_cast<int>(voice));
    made->setForegroundRole(voice == Voice::Quiet ? QPalette::PlaceholderText
                                                  : QPalette::WindowText);
    return made;
}

QWidget* ReadingSheet::card(QWidget* parent) {
    return new SheetCard(parent);
}

QVBoxLayout& ReadingSheet::column() const {
    return *static_cast<QVBoxLayout*>(widget()->layout());
}

bool ReadingSheet::isNarrow() const {
    return width() < 52 * emOf(font());
}

bool ReadingSheet::event(QEvent* event) {
    if (event->type() == QEvent::Resize || (event->type() == QEvent::FontChange && isVisible())) {
        followFont();
    }
    return QScrollArea::event(event);
}

void ReadingSheet::followFont() {
    static constexpr std::array sizes{1.8, 1.35, 1.12, 1.12, 1.05};
    for (QLabel* each : findChildren<QLabel*>()) {
        const int voice = each->property("voice").toInt();
        QFont sized = font();
        sized.setPixelSize(qRound(sizes.at(voice) * emOf(font()) * (isNarrow() ? 1 : m_zoom)));
        sized.setBold(voice <= static_cast<int>(Voice::Strong));
        each->setFont(sized);
    }
    fit();
}

} // namespace hexapawn
