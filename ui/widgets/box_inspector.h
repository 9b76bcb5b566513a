#pragma once

#include "ui/state/workspace.h"
#include "ui/widgets/parts_widget.h"

#include <QPointer>

class QCheckBox;
class QPushButton;

namespace hexapawn {

class BoxPanel;

/// One box, enlarged over the panel, with the story of each arrow. Its parts are the arrows.
class BoxInspector : public PartsWidget {
    Q_OBJECT

public:
    BoxInspector(Workspace& workspace, BoxPanel& panel, QWidget* parent);

    void open(BoxId box);

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;
    /// Shows the game in which the arrow last lost a bead.
    void activate(PartId id) override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void dismiss();
    void describeBox();
    [[nodiscard]] QString heading() const;
    [[nodiscard]] QString story(Bead bead) const;
    [[nodiscard]] QRectF content() const;

    Workspace& m_workspace;
    BoxPanel& m_panel;
    QCheckBox* m_marks;
    QPushButton* m_twin;
    QPushButton* m_close;
    QPointer<QWidget> m_focusBefore;
    SharedBrain m_brain;
    BoxId m_box{};
    std::array<BeadRecord, maxMoves> m_records{};
};

} // namespace hexapawn
