#pragma once

#include "ui/table/area/play_area.h"
#include "ui/table/area/table_layout.h"

#include <QPointer>

namespace hexapawn {

class BoxInspector;
class BoxPanel;
class BuntingView;
class ChallengeStrip;
class CurveStrip;
class DialPanel;
class MapView;
class PastBar;
class ProgressView;
class Rewind;
class Rehearsal;
class RobotView;
class ScoreCard;
class TurnLayer;
class ViewOptions;
class WayStrip;

/// The play area of a person and a machine: the first screen.
class TeachingArea : public PlayArea {
    Q_OBJECT

public:
    TeachingArea(const Playback& playback, const Rewind& rewind, const Trainer& trainer,
                 const ViewOptions& options, Audience audience, QWidget* parent);

    PastBar* const pastBar;
    RobotView* const robot;
    BuntingView* const bunting;

    // One of these five is on show, ...
    BoxPanel* const boxes;
    DialPanel* const dials;
    MapView* const map;
    BoxInspector* const inspector;
    ProgressView* const progress;

    // ... and below it, on request, the score with the curve, a way or the challenges.
    ScoreCard* const score;
    CurveStrip* const curve;
    WayStrip* const way;
    ChallengeStrip* const challenges;

    TurnLayer* const turnLayer;

    [[nodiscard]] QRect noticePlace() const override;

    /// The boxes or dials in view, at twice their size.
    [[nodiscard]] QImage pictureOfBoxes() const;

signals:
    /// By its number in the box that waits to be shaken.
    void beadTyped(hexapawn::BoxId box, std::optional<hexapawn::Marker> marker);

protected:
    void place(const AreaLayout& places) override;

    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void chooseViews();
    /// The boxes or the dials.
    [[nodiscard]] QWidget* shelf() const;
    [[nodiscard]] QWidget* wantedPanel() const;
    [[nodiscard]] QWidget* wantedStrip() const;
    [[nodiscard]] bool fillsShelf(const QWidget* strip) const;
    [[nodiscard]] bool hasBar() const {
        return audience() == Audience::Visitors || scene().mode != Mode::Play;
    }
    [[nodiscard]] TableLayout table() const {
        return {places(), hasBar(), wantedStrip() != nullptr};
    }
    /// Shows `wanted` in place of the others, and keeps the focus from getting lost.
    void showOneOf(const QWidgetList& views, QWidget* wanted);
    [[nodiscard]] QWidgetList panels() const;
    [[nodiscard]] QWidgetList strips() const;

    const ViewOptions& m_options;
    Rehearsal* m_rehearsal;
    const BoxMap* m_rehearsedMap = nullptr;
    QPointer<QWidget> m_focusBeforeInspector;
    /// Bar, drawer and plain view, as the views were last placed.
    std::array<bool, 3> m_placedFor{};
};

} // namespace hexapawn
