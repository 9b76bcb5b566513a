#include "ui/look/views/notice.h"

#include "ui/look/paint/drawing.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hexapawn {

Notice::Notice(QWidget* parent)
    : PartsWidget(QAccessible::Notification, parent), m_label(new QLabel(this)) {
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* button = new QPushButton(tr("Close"), this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 12, 12, 12);
    layout->addWidget(m_label, 1);
    layout->addWidget(button);
    connect(button, &QPushButton::clicked, this, &QWidget::hide);
    hide();
}

void Notice::add(const QString& message) {
    m_label->setText(isHidden() ? message : m_label->text() + QStringLiteral("\n\n") + message);
    speak(m_label->text()); // All of it, or Orca would read the label after the name.
    placeIn(m_area);
    show();
    raise();
    QAccessibleEvent alert(m_label, QAccessible::Alert); // Windows plays a sound for it.
    QAccessible::updateAccessibility(&alert);
}

QString Notice::text() const {
    return isHidden() ? QString() : m_label->text();
}

void Notice::placeIn(const QRect& area) {
    m_area = area;
    const int needed = std::clamp(heightForWidth(area.width()), area.height(),
                                  std::max(area.height(), parentWidget()->height()));
    setGeometry(area.left(), std::max(0, area.bottom() + 1 - needed), area.width(), needed);
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    fillRounded(painter, shrunk(rect(), 1), 10, theme.card, QPen(theme.bad, 2));
}

} // namespace hexapawn
