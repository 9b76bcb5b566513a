#pragma once

#include "ui/state/workspace.h"

#include <QWidget>

namespace hexapawn {

class Bar;
class BoardView;
class BoxInspector;
class BoxPanel;
class CaptionCard;
class CurveStrip;
class Notice;
class PastBar;
class ScoreCard;
class TrainingBar;

/// Lays out everything below the menus. Sizes follow the window and the font, never the text.
class TableView : public QWidget {
    Q_OBJECT

public:
    TableView(Workspace& workspace, QWidget* parent);

    Bar* const toolBar;
    PastBar* const pastBar;
    TrainingBar* const trainingBar;
    BoardView* const board;
    CaptionCard* const caption;
    BoxPanel* const boxes;
    BoxInspector* const inspector;
    ScoreCard* const score;
    CurveStrip* const curve;
    Notice* const notice;

    void arrange();
    /// The boxes in view, at twice their size.
    [[nodiscard]] QImage pictureOfBoxes() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void followMode();
    [[nodiscard]] int textSize() const;

    Workspace& m_workspace;
    std::optional<Mode> m_mode;
};

} // namespace hexapawn
