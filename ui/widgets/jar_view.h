#pragma once

#include "ui/state/workspace.h"
#include "ui/widgets/parts_widget.h"

namespace hexapawn {

/// The jar of beads that were taken away. Each is a part, and shows the game that lost it.
class JarView : public PartsWidget {
    Q_OBJECT

public:
    JarView(Workspace& workspace, QWidget* parent);

    [[nodiscard]] int partCount(PartId parent) const override;
    [[nodiscard]] Part part(PartId id) const override;
    void activate(PartId id) override;

    [[nodiscard]] QPointF mouth() const;
    /// Where the next bead will come to rest.
    [[nodiscard]] QRectF nextPlace() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void followStage();
    [[nodiscard]] QRectF glass() const;
    [[nodiscard]] QRectF place(int index) const;
    [[nodiscard]] std::optional<int> itemAt(QPointF point) const;

    Workspace& m_workspace;
    Jar m_jar;
};

} // namespace hexapawn
