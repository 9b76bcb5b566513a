#pragma once

#include "ui/look/views/bar.h"

#include <QMainWindow>
#include <QResizeEvent>

namespace hexapawn {

/// A window with a tool bar, beside the main one. It has no parent, or it would always cover that,
/// and it does not keep the program running.
class SideWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit SideWindow(QSize size);

    void bringUp();

protected:
    [[nodiscard]] Bar& tools() const { return *m_tools; }
    void resizeEvent(QResizeEvent* event) override;

private:
    Bar* m_tools;
};

} // namespace hexapawn
