#pragma once

#include "core/games/nim/nim.h"
#include "ui/look/views/parts_widget.h"

namespace hexapawn::nim {

/// A heading, and under it the numbers of sticks, ticked if they may be taken.
class TakeTicks : public PartsWidget {
    Q_OBJECT

public:
    explicit TakeTicks(QWidget* parent);

    void display(const Options& options);

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;

signals:
    void toggled(int number);

protected:
    void activate(PartId id) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Options m_options;
};

} // namespace hexapawn::nim
