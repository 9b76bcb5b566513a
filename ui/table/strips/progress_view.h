#pragma once

#include "ui/look/views/scene_view.h"
#include "ui/model/play/trainer.h"

namespace hexapawn {

class PillButton;

/// What rewards have done, in place of the boxes: the first games beside the latest, and the
/// beads of the first box.
class ProgressView : public SceneView {
    Q_OBJECT

public:
    ProgressView(const Playback& playback, const Trainer& trainer, QWidget* parent);

signals:
    void dismissed();
    void lookBack(int game);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();
    void countBeads();
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString lesson() const;
    [[nodiscard]] QString chartTitle() const;
    void paintGames(QPainter& painter, const QRectF& room, double unit) const;

    const Trainer& m_trainer;
    PillButton* m_boxes;
    PillButton* m_details;
    SharedBrain m_brain;
    std::optional<ThenAndNow> m_games;
    QString m_lesson;
    /// While games rush by, the chart is a few games behind.
    SharedBrain m_chartedBrain;
    std::vector<FirstBeads> m_beads;
    Job m_job{this};
};

} // namespace hexapawn
