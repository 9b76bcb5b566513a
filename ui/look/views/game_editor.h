#pragma once

#include "core/game/family.h"
#include "ui/model/playback/icon.h"

#include <QWidget>

namespace hexapawn {

/// A game to start from.
struct GameExample {
    QString name;
    /// Something to think about.
    QString question;
    Choices choices;
};

/// The workshop's part for one family: a board to set out, and rules to choose. It only shows
/// choices and asks for others, and knows nothing of the game's name.
class GameEditor : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Of what this family's games are played with.
    [[nodiscard]] virtual QString title() const = 0;
    [[nodiscard]] virtual Icon icon() const = 0;
    [[nodiscard]] virtual std::vector<GameExample> examples() const = 0;
    /// A small picture of any game of the family, about twice as wide as tall.
    virtual void paintGame(QPainter& painter, const QRectF& room, const Choices& choices) const = 0;

    virtual void display(const Choices& choices) = 0;
    /// With the rules below the board.
    [[nodiscard]] virtual int heightWhenStacked(int width) const = 0;

signals:
    void edited(const hexapawn::Choices& choices);

protected:
    virtual void place(const QRect& board, const QRect& rules) = 0;
    void resizeEvent(QResizeEvent* event) override;
    /// Between neighbours.
    [[nodiscard]] int gap() const;
    /// Of a `Stepper`.
    [[nodiscard]] int rowHeight() const;
};

} // namespace hexapawn
