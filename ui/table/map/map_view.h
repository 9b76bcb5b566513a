#pragma once

#include "ui/look/views/scene_view.h"
#include "ui/model/play/view_options.h"
#include "ui/table/map/map_painter.h"

namespace hexapawn {

/// The tree of all games, in place of the boxes. Its parts are the tree's places.
class MapView : public SceneView {
    Q_OBJECT

public:
    MapView(const Playback& playback, const ViewOptions& options, QWidget* parent);

    [[nodiscard]] const GameTree& tree() const { return m_tree; }
    /// At a size for a document.
    [[nodiscard]] QImage picture() const;

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;

signals:
    void wayChosen(const std::optional<hexapawn::Game>& way);
    void lookInside(hexapawn::Bead bead);

protected:
    void activate(PartId id) override;
    [[nodiscard]] int neighbour(QPointF direction) const override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] MapPainter mapPainter() const { return {m_tree, scene(), rect(), em()}; }
    /// What the place means to the player, in a few words.
    [[nodiscard]] QString verdictOn(int place) const;
    /// Whether the scene differs from the last by one step of the walk at most.
    [[nodiscard]] bool onlyWalksOn() const;
    void followPlayback();
    void followFrame();
    void pointAt(std::optional<int> place);
    void paintPosition(QPainter& painter, int place) const;
    void paintLegend(QPainter& painter, const QRectF& rect, double em) const;

    const ViewOptions& m_options;
    GameTree m_tree;
    std::optional<int> m_pointedAt;
    /// How far cutting and falling had got when they were last painted.
    std::pair<double, double> m_painted;
    /// What the last scene showed, if that was a game in play.
    struct Walk {
        std::shared_ptr<const Analysis> analysis;
        Game game;
        QRect area;
    };
    std::optional<Walk> m_walk;
};

} // namespace hexapawn
