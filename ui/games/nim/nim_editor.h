#pragma once

#include "core/games/nim/nim.h"
#include "ui/look/views/game_editor.h"

namespace hexapawn {
class ChoiceRow;
class Stepper;
} // namespace hexapawn

namespace hexapawn::nim {

class TakeTicks;

class NimEditor : public GameEditor {
    Q_OBJECT

public:
    explicit NimEditor(QWidget* parent);

    [[nodiscard]] QString title() const override { return tr("Sticks"); }
    [[nodiscard]] Icon icon() const override { return Icon::Sticks; }
    [[nodiscard]] std::vector<GameExample> examples() const override;
    void paintGame(QPainter& painter, const QRectF& room, const Choices& choices) const override;
    void display(const Choices& choices) override;
    [[nodiscard]] int heightWhenStacked(int width) const override;

private:
    void place(const QRect& board, const QRect& rules) override;
    void paintEvent(QPaintEvent* event) override;

    Options m_options;
    QRect m_cloth;
    Stepper* m_sticks;
    TakeTicks* m_takes;
    ChoiceRow* m_last;
};

} // namespace hexapawn::nim
