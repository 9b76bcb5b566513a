#include "ui/look/views/bar.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/views/own_keys.h"

#include <QActionEvent>
#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QToolButton>

namespace hexapawn {

Bar::Bar(QWidget* parent) : QToolBar(parent) {
    setContentsMargins(2, 0, 2, 0);
    layout()->setSpacing(0);
}

void Bar::prepend(QAction* action) {
    insertAction(insertSeparator(actions().value(0)), action);
}

void Bar::addStretch() {
    auto* space = new QWidget(this);
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(space);
}

void Bar::enlargeButtons(int least) {
    const bool isCompact = m_labelStyle == Qt::ToolButtonTextUnderIcon;
    setContentsMargins(isCompact ? QMargins() : QMargins(8, 4, 8, 4));
    if (isCompact) {
        layout()->setContentsMargins({});
    }
    layout()->setSpacing(isCompact ? 2 : least / 4);
    for (QAction* action : actions()) {
        if (auto* button = qobject_cast<QToolButton*>(widgetForAction(action))) {
            button->setAutoRaise(false);
            button->setMinimumSize(least, least);
            button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
        }
    }
}

void Bar::shareWidth(const QList<QToolButton*>& buttons) {
    layout()->invalidate();
    const int spare = std::max(0, width() - sizeHint().width()) /
                      static_cast<int>(std::max<qsizetype>(1, buttons.size()));
    for (QToolButton* button : buttons) {
        button->setMinimumWidth(button->sizeHint().width() + spare);
    }
}

void Bar::takeOverOverflow() {
    auto* more = findChild<QToolButton*>(QStringLiteral("qt_toolbar_ext_button"));
    if (QMenu* menu = more != nullptr ? more->menu() : nullptr) {
        more->setMenu(nullptr);
        more->setCheckable(false);
        more->setAccessibleName(tr("More"));
        more->disconnect(menu);
        connect(more, &QToolButton::clicked, menu,
                [=] { menu->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    }
}

void Bar::fit() {
    takeOverOverflow();
    for (QAction* action : std::as_const(m_dispensable)) {
        action->setVisible(true);
    }
    const int icon =
        qRound((m_labelStyle == Qt::ToolButtonTextUnderIcon ? 1.6 : 1.45) * emOf(font()));
    setIconSize({icon, icon});
    QList<QToolButton*> buttons;
    for (QAction* action : actions()) {
        if (auto* button = qobject_cast<QToolButton*>(widgetForAction(action));
            button != nullptr && action->isVisible()) {
            button->setToolButtonStyle(m_labelStyle);
            if (m_labelStyle == Qt::ToolButtonTextUnderIcon) {
                button->setMinimumWidth(0);
            }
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
    if (m_labelStyle == Qt::ToolButtonTextUnderIcon) {
        shareWidth(buttons);
    }
    for (QAction* action : std::as_const(m_dispensable)) {
        layout()->invalidate();
        action->setVisible(sizeHint().width() <= width());
    }
    layout()->activate();
}

void Bar::addDispensable(QWidget* widget) {
    m_dispensable.insert(qobject_cast<QLabel*>(widget) != nullptr ? m_dispensable.size() : 0,
                         addWidget(widget));
}

void Bar::addHeading() {
    m_heading = new QLabel(this);
    QFont bold;
    bold.setBold(true);
    m_heading->setFont(bold);
    m_heading->setContentsMargins(8, 0, 12, 0);
    addDispensable(m_heading);
}

void Bar::setHeading(const QString& text) {
    const bool lengthChanges = text.size() != m_heading->text().size();
    m_heading->setText(text);
    if (lengthChanges) {
        fit();
    }
}

QAction* Bar::addButton(Icon icon, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& act) {
    QAction* action = addAction(iconOf(icon), text, this, act);
    action->setShortcuts(ownKeys(keys));
    return action;
}

void Bar::actionEvent(QActionEvent* event) {
    QToolBar::actionEvent(event);

    if (event->type() != QEvent::ActionAdded) {
        return;
    }
    // Qt keeps Tab away from tool buttons. A click must still leave the focus on the board.
    if (QWidget* widget = widgetForAction(event->action());
        qobject_cast<QToolButton*>(widget) != nullptr) {
        widget->setFocusPolicy(Qt::TabFocus);
        // Not on the action's event, during which Qt does not let its widgets change.
        connect(event->action(), &QAction::changed, this,
                [this, action = event->action(), fitted = QString()]() mutable {
                    const QString label = action->isVisible() ? action->iconText() : QString();
                    if (std::exchange(fitted, label) != label) {
                        fit();
                    }
                });
    }
}

} // namespace hexapawn
