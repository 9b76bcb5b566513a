#pragma once

#include <QMenuBar>

namespace hexapawn {

/// In a browser, where Alt and F10 are taken, Tab stops here, and Enter or Down opens the menus.
class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    explicit MenuBar(QWidget* parent);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool isTabStop() const { return hasFocus() && activeAction() == nullptr; }
};

} // namespace hexapawn
