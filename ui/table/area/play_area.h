#pragma once

#include "ui/look/views/scene_view.h"
#include "ui/table/area/area_layout.h"

#include <QPointer>

namespace hexapawn {

class Bar;
class BoardView;
class BoxInspector;
class BoxPanel;
class CaptionCard;
class ChallengeStrip;
class CurveStrip;
class GuidePictures;
class GuideStrip;
class MapView;
class Notice;
class PastBar;
class Rewind;
class ScoreCard;
class Trainer;
class TrainingBar;
class ViewOptions;
class WayStrip;

/// Holds and places everything below the menus. Whoever makes it connects the views' signals.
class PlayArea : public SceneView {
    Q_OBJECT

public:
    PlayArea(const Playback& playback, const Rewind& rewind, const Trainer& trainer,
             const ViewOptions& options, Audience audience, QWidget* parent);

    Bar* const toolBar;
    PastBar* const pastBar;
    TrainingBar* const trainingBar;
    BoardView* const board;
    CaptionCard* const caption;
    // One of these four is on show, ...
    BoxPanel* const boxes;
    MapView* const map;
    BoxInspector* const inspector;
    GuidePictures* const guidePictures;
    ScoreCard* const score;
    // ... and one of these.
    CurveStrip* const curve;
    WayStrip* const way;
    GuideStrip* const guide;
    ChallengeStrip* const challenges;
    Notice* const notice;

    void arrange();
    /// The boxes in view, at twice their size.
    [[nodiscard]] QImage pictureOfBoxes() const;

signals:
    /// By its number in the box that waits to be shaken.
    void beadTyped(hexapawn::BoxId box, std::optional<hexapawn::Marker> marker);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followMode();
    void chooseViews();
    /// Shows `wanted` in place of the others, and keeps the focus from getting lost.
    void showOneOf(const QWidgetList& views, QWidget* wanted);
    [[nodiscard]] QWidgetList panels() const;
    [[nodiscard]] QWidgetList strips() const;

    const ViewOptions& m_options;
    Audience m_audience;
    std::optional<Mode> m_mode;
    QPointer<QWidget> m_focusBeforeInspector;
};

} // namespace hexapawn
