#pragma once

#include "ui/look/paint/icons.h"

#include <QToolBar>

class QLabel;
class QToolButton;

namespace hexapawn {

/// A tool bar that gives up its buttons' words, not its buttons, when room runs out.
/// Actions of high priority keep their words longest.
class Bar : public QToolBar {
    Q_OBJECT

public:
    explicit Bar(QWidget* parent);

    /// Puts it before all others, apart from them.
    void prepend(QAction* action);
    void addStretch();
    /// It goes when there is no room, even for buttons without words. So does a heading, but words
    /// go last.
    void addDispensable(QWidget* widget);
    void addHeading();
    void setHeading(const QString& text);
    QAction* addButton(Icon icon, const QString& text, const QList<QKeySequence>& keys,
                       const std::function<void()>& act);
    /// Gives the buttons that it has a frame, and at least that many pixels each way.
    void enlargeButtons(int least);
    /// Buttons then have their words below their pictures.
    void stackLabels() { m_labelStyle = Qt::ToolButtonTextUnderIcon; }
    /// Call when the size or the font has changed.
    void fit();

protected:
    void actionEvent(QActionEvent* event) override;

private:
    /// Qt shows the buttons that do not fit in a nested event loop, which hangs a browser.
    void takeOverOverflow();
    /// A tool bar does not stretch its buttons by itself.
    void shareWidth(const QList<QToolButton*>& buttons);

    QLabel* m_heading = nullptr;
    QList<QAction*> m_dispensable;

    Qt::ToolButtonStyle m_labelStyle = Qt::ToolButtonTextBesideIcon;
};

} // namespace hexapawn
