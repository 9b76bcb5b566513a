#pragma once

#include "ui/look/views/bar.h"
#include "ui/table/area/area_layout.h"

namespace hexapawn {

struct Link;

/// What the window shows below its menus: a tool bar, and a body whose text grows with the window.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(Audience audience, QWidget* parent);

    Bar* const toolBar;

    /// Call when the font or the window's state has changed.
    void arrange();
    /// Goes to the place on the page that the link names.
    virtual void follow(const Link& /*link*/) {}
    /// Where a notice hides least.
    [[nodiscard]] virtual QRect noticePlace() const;
    [[nodiscard]] AreaLayout places() const;

protected:
    [[nodiscard]] Audience audience() const { return m_audience; }
    [[nodiscard]] virtual QFont fontOfSize(double pixels) const;

    virtual void place(const AreaLayout& places) = 0;
    /// Gives the keyboard's focus to where one begins.
    virtual void focusStart() = 0;
    /// It takes the colours of the past.
    [[nodiscard]] virtual bool showsPast() const { return false; }

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    Audience m_audience;
};

} // namespace hexapawn
