#pragma once

#include "ui/look/views/parts_widget.h"

namespace hexapawn {

/// One sentence for the back of the room, as large as its place allows.
class Headline : public PartsWidget {
    Q_OBJECT

public:
    explicit Headline(QWidget* parent) : PartsWidget(QAccessible::StaticText, parent) {}

    void setText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace hexapawn
