#pragma once

#include "ui/table/area/play_area.h"

#include <QPointer>

namespace hexapawn {

class BoxInspector;
class BoxPanel;
class ChallengeStrip;
class CurveStrip;
class GuidePictures;
class GuideStrip;
class MapView;
class PastBar;
class Rewind;
class ScoreCard;
class ViewOptions;
class WayStrip;

/// The play area of a person and a machine: the first screen.
class TeachingArea : public PlayArea {
    Q_OBJECT

public:
    TeachingArea(const Playback& playback, const Rewind& rewind, const Trainer& trainer,
                 const ViewOptions& options, Audience audience, QWidget* parent);

    PastBar* const pastBar;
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

    /// The boxes in view, at twice their size.
    [[nodiscard]] QImage pictureOfBoxes() const;

signals:
    /// By its number in the box that waits to be shaken.
    void beadTyped(hexapawn::BoxId box, std::optional<hexapawn::Marker> marker);

protected:
    void place(const AreaLayout& places) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void chooseViews();
    /// Shows `wanted` in place of the others, and keeps the focus from getting lost.
    void showOneOf(const QWidgetList& views, QWidget* wanted);
    [[nodiscard]] QWidgetList panels() const;
    [[nodiscard]] QWidgetList strips() const;

    const ViewOptions& m_options;
    QPointer<QWidget> m_focusBeforeInspector;
};

} // namespace hexapawn
