#pragma once

#include "ui/views/scene_view.h"

#include <QPointer>

namespace hexapawn {

class Bar;
class BoardView;
class BoxInspector;
class BoxPanel;
class CaptionCard;
class CurveStrip;
class Notice;
class PastBar;
class Rewind;
class ScoreCard;
class Trainer;
class TrainingBar;
class ViewOptions;

/// Holds and places everything below the menus. Whoever makes it connects the views' signals.
class PlayArea : public SceneView {
    Q_OBJECT

public:
    PlayArea(const Playback& playback, const Rewind& rewind, const Trainer& trainer,
             const ViewOptions& options, QWidget* parent);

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

private:
    void followMode();
    void followOptions();

    const ViewOptions& m_options;
    std::optional<Mode> m_mode;
    QPointer<QWidget> m_focusBeforeInspector;
};

} // namespace hexapawn
