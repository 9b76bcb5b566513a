#pragma once

#include "ui/model/play/view_options.h"
#include "ui/table/area/play_area.h"

class QLabel;

namespace hexapawn {

class Headline;
class RobotView;
class TurnLayer;

/// The play area of two machines, whose boxes face each other across the board.
class DuelArea : public PlayArea {
    Q_OBJECT

public:
    DuelArea(const Playback& playback, const std::array<Playback, 2>& bySide,
             const Trainer& trainer, const ViewOptions& options, QWidget* parent);

signals:
    void gamesWanted(int games, hexapawn::Showing showing);
    void openRequested(hexapawn::Side side);
    void saveRequested(hexapawn::Side side);
    void playRequested(hexapawn::Side side);

protected:
    void place(const AreaLayout& places) override;
    void focusStart() override;

private:
    struct Column {
        /// Its name tells a screen reader whose buttons and boxes these are.
        QWidget* group = nullptr;
        QLabel* name = nullptr;
        QLabel* strength = nullptr;
        RobotView* robot = nullptr;
        QWidget* bunting = nullptr;
        TurnLayer* turnLayer = nullptr;
        QWidget* boxes = nullptr;
        QWidget* dials = nullptr;
    };

    void placeParts(const AreaLayout& places);
    void makeColumn(Side side, const Playback& playback, const ViewOptions& options);
    void followDuel();

    QWidget* m_body;
    Headline* m_lesson;
    QWidget* m_chart;

    std::array<Column, 2> m_columns{};
    QAction* m_watch = nullptr;
    QAction* m_atOnce = nullptr;
};

} // namespace hexapawn
