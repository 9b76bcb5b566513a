#include "ui/look/views/side_window.h"

#include <QShortcut>
#include <QWidget>

namespace hexapawn {

SideWindow::SideWindow(QSize size) : m_tools(new Bar(this)) {
    setAttribute(Qt::WA_QuitOnClose, false);
    setContextMenuPolicy(Qt::NoContextMenu);
    connect(new QShortcut(Qt::CTRL | Qt::Key_W, this), &QShortcut::activated, this,
            &QWidget::close);
    m_tools->setMovable(false);
    addToolBar(m_tools);
    setCentralWidget(new QWidget(this));
    resize(size.expandedTo({1000, 540}).boundedTo(screen()->availableSize()));
}

void SideWindow::bringUp() {
    show();
    raise();
    activateWindow();
}

void SideWindow::resizeEvent(QResizeEvent* /*event*/) {
    m_tools->fit();
}

} // namespace hexapawn
