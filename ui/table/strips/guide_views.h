#pragma once

#include "ui/look/words/game_words.h"
#include "ui/table/strips/strip_card.h"

namespace hexapawn {

/// A topic's pictures side by side, each above its words.
void paintExamples(QPainter& painter, const QRectF& room, const Setup& setup, Topic topic,
                   double em);

/// Covers the boxes with large pictures while the guide explains the rules.
class GuidePictures : public SceneView {
    Q_OBJECT

public:
    GuidePictures(const Playback& playback, QWidget* parent);

    /// Whether the scene is at a step that has such pictures.
    [[nodiscard]] bool isWanted() const;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Shows how far the guide has got, and has the button that skips it.
class GuideStrip : public StripCard {
    Q_OBJECT

public:
    GuideStrip(const Playback& playback, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QString farewell();
    void paintStep(QPainter& painter, const QRectF& rect, GuideStep step) const;
};

} // namespace hexapawn
