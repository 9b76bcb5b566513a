#include "ui/window/main/menu_bar.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/theme.h"
#include "ui/model/work/browser.h"

#include <QKeyEvent>
#include <QPainter>

namespace hexapawn {

MenuBar::MenuBar(QWidget* parent) : QMenuBar(parent) {
    if (Browser::current() != nullptr) {
        setFocusPolicy(Qt::TabFocus);
        setAccessibleName(tr("Menus"));
    }
}

bool MenuBar::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        update();
    }
    if (event->type() == QEvent::KeyPress && isTabStop()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
            return focusNextPrevChild(key == Qt::Key_Tab);
        }
        if (key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter ||
            key == Qt::Key_Space) {
            setActiveAction(actions().constFirst());
            return true;
        }
    }
    return QMenuBar::event(event);
}

void MenuBar::paintEvent(QPaintEvent* event) {
    QMenuBar::paintEvent(event);
    if (isTabStop()) {
        QPainter painter(this);
        const QRect titles =
            actionGeometry(actions().constFirst()) | actionGeometry(actions().constLast());
        fillRounded(painter, shrunk(titles, 1), 7, Qt::NoBrush, QPen(Theme::current().focus, 2));
    }
}

} // namespace hexapawn
