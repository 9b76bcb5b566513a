#pragma once

#include "ui/look/views/parts_widget.h"
#include "ui/window/exhibit/exhibit.h"

class QAbstractButton;

namespace hexapawn {

/// The top of the exhibit: what this is and how to win, or thanks for a lesson, beside the games to
/// pick.
class Banner : public PartsWidget {
    Q_OBJECT

public:
    Banner(const Exhibit& exhibit, QWidget* parent);

    static int heightIn(QSize window);

signals:
    void picked(const hexapawn::Family* game);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();

    const Exhibit& m_exhibit;
    QList<QAbstractButton*> m_games;
    /// The title comes first.
    QStringList m_lines;
    QRectF m_room;
};

} // namespace hexapawn
