#pragma once

#include "ui/look/views/parts_widget.h"

namespace hexapawn {

class PillButton;

/// A number in words, between large buttons for one less and one more.
class Stepper : public PartsWidget {
    Q_OBJECT

public:
    /// `less` and `more` name the buttons.
    Stepper(const QString& less, const QString& more, QWidget* parent);

    void display(const QString& words, bool canBeLess, bool canBeMore);

signals:
    /// By -1 or 1.
    void stepped(int by);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    PillButton* m_less;
    PillButton* m_more;
};

} // namespace hexapawn
