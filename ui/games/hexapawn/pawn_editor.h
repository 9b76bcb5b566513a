#pragma once

#include "core/games/hexapawn/position.h"
#include "ui/look/views/game_editor.h"

namespace hexapawn {
class ChoiceRow;
class Stepper;
} // namespace hexapawn

namespace hexapawn::pawns {

class StartBoard;

class PawnEditor : public GameEditor {
    Q_OBJECT

public:
    explicit PawnEditor(QWidget* parent);

    [[nodiscard]] QString title() const override { return tr("Pawns"); }
    [[nodiscard]] Icon icon() const override { return Icon::NewGame; }
    [[nodiscard]] std::vector<GameExample> examples() const override;
    void paintGame(QPainter& painter, const QRectF& room, const Choices& choices) const override;
    void display(const Choices& choices) override;
    [[nodiscard]] int heightWhenStacked(int width) const override;

private:
    void place(const QRect& board, const QRect& rules) override;
    /// With a picture for each value of that option.
    template <typename Value>
    void addRow(const QString& heading, Value Options::* option,
                const QList<std::pair<Value, QString>>& values, auto pictureOf);
    void changeWidth(int by);
    void changeHeight(int by);

    Position m_start;
    StartBoard* m_board;
    Stepper* m_width;
    Stepper* m_height;
    QList<ChoiceRow*> m_rows;
    /// Each shows `m_start` in its row.
    std::vector<std::function<void()>> m_followers;
};

} // namespace hexapawn::pawns
