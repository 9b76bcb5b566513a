#include "ui/widgets/bar.h"

#include "ui/paint/drawing.h"

#include <QLabel>
#include <QLayout>
#include <QToolButton>

namespace hexapawn {

Bar::Bar(QWidget* parent) : QToolBar(parent) {
    setContentsMargins(6, 0, 6, 0);
}

void Bar::addStretch() {
    auto* space = new QWidget(this);
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(space);
}

void Bar::fit() {
    const int icon = qRound(1.45 * emOf(font()));
    setIconSize({icon, icon});
    QList<QToolButton*> buttons;
    for (QAction* action : actions()) {
        if (auto* button = qobject_cast<QToolButton*>(widgetForAction(action))) {
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            buttons << button;
        }
    }
    std::ranges::stable_sort(
        buttons, {}, [](const QToolButton* button) { return button->defaultAction()->priority(); });
    for (QToolButton* button : buttons) {
        layout()->invalidate();
        if (sizeHint().width() > width()) {
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        }
    }
}

void Bar::addHeading() {
    m_heading = new QLabel(this);
    QFont bold;
    bold.setBold(true);
    m_heading->setFont(bold);
    m_heading->setContentsMargins(8, 0, 12, 0);
    addWidget(m_heading);
}

void Bar::setHeading(const QString& text) {
    const bool lengthChanges = text.size() != m_heading->text().size();
    m_heading->setText(text);
    if (lengthChanges) {
        fit();
    }
}

QAction* Bar::addButton(Icon icon, const QString& text, const QKeySequence& shortcut,
                        const std::function<void()>& act) {
    QAction* action = addAction(iconOf(icon), text, this, act);
    action->setShortcut(shortcut);
    return action;
}

} // namespace hexapawn
