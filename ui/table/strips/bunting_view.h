#pragma once

#include "ui/look/paint/bunting_painter.h"
#include "ui/look/views/scene_view.h"
#include "ui/look/words/meter.h"

namespace hexapawn {

/// The flags that are left to cut down. Each is a part, and can be hunted.
class BuntingView : public SceneView {
    Q_OBJECT

public:
    BuntingView(const Playback& playback, QWidget* parent);

    void setTeaches(bool teaches);
    /// As the player sees it: the old one until its flags begin to fall.
    [[nodiscard]] const Meter& meter() const;

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;

signals:
    void huntWanted(const hexapawn::Game& way);

protected:
    void activate(PartId id) override;
    [[nodiscard]] QRectF itemRect(int item) const override {
        return shape().pennant(m_hanging.at(item));
    }
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void followPlayback();
    [[nodiscard]] Game wayOf(int item) const;
    [[nodiscard]] std::optional<int> huntedPlace() const;
    [[nodiscard]] bool showsPause() const { return !m_teaches && scene().mode != Mode::Past; }
    /// The line below the headline, if there is more to say.
    [[nodiscard]] QString note() const {
        return showsPause() ? tr("Learning paused") : meter().note;
    }
    [[nodiscard]] double wordsHeight() const;
    [[nodiscard]] BuntingShape shape() const;
    void paintFlags(QPainter& painter) const;

    bool m_teaches = true;
    /// The standing that the meters were worked out for.
    std::shared_ptr<const Analysis> m_analysis;
    Meter m_meter;
    Meter m_former;
    /// The places of the flags that can be hunted.
    std::vector<int> m_hanging;
    std::optional<int> m_hunted;
    double m_paintedFall = 1;
};

} // namespace hexapawn
