#pragma once

#include "ui/look/paint/film_strip.h"
#include "ui/look/views/scene_view.h"
#include "ui/look/words/bead_story.h"
#include "ui/model/play/view_options.h"
#include "ui/model/work/job.h"

class QCheckBox;
class QPushButton;

namespace hexapawn {

/// One box, enlarged over the panel, and the story of one of its beads in small boards.
/// Its parts are the beads.
class BoxInspector : public SceneView {
    Q_OBJECT

public:
    BoxInspector(const Playback& playback, const ViewOptions& options, QWidget* parent);

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;
    void setCurrentItem(int item) override;
    /// Where nobody can look back.
    void offerNoGames();

signals:
    /// Nothing closes the box.
    void lookInside(std::optional<hexapawn::Bead> bead);
    void lookBack(int game);
    void marksChosen(bool marks);

protected:
    /// Shows the game in which the arrow last lost a bead.
    void activate(PartId id) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followOptions();
    void openBox();
    void describeBox();
    [[nodiscard]] FilmStrip forcedStrip(int item) const;
    /// To the right of the box, and above the buttons.
    [[nodiscard]] QRectF storyRoom() const;
    void paintBox(QPainter& painter) const;
    void paintChoice(QPainter& painter, int item) const;
    void paintStory(QPainter& painter) const;

    const ViewOptions& m_options;
    QCheckBox* m_marks;
    QPushButton* m_game;
    QPushButton* m_twin;
    QPushButton* m_close;
    bool m_offersGames = true;
    BoxId m_box = BoxId::None;
    /// By marker; none while no box is open, or its past is being worked out.
    std::vector<BeadStory> m_stories;
    Job m_job{this};
};

} // namespace hexapawn
