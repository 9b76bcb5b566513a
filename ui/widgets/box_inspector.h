#pragma once

#include "ui/settings/view_options.h"
#include "ui/views/scene_view.h"

class QCheckBox;
class QPushButton;

namespace hexapawn {

/// One box, enlarged over the panel, with the story of each arrow. Its parts are the arrows.
class BoxInspector : public SceneView {
    Q_OBJECT

public:
    BoxInspector(const Playback& playback, const ViewOptions& options, QWidget* parent);

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;
signals:
    /// `None` closes the box.
    void lookInside(hexapawn::BoxId box);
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
    void describeBox();
    [[nodiscard]] QString heading() const;
    [[nodiscard]] QString story(Bead bead) const;
    [[nodiscard]] QRectF content() const;

    const ViewOptions& m_options;
    QCheckBox* m_marks;
    QPushButton* m_twin;
    QPushButton* m_close;
    SharedBrain m_brain;
    BoxId m_box{};
    std::array<BeadRecord, maxMoves> m_records{};
};

} // namespace hexapawn
