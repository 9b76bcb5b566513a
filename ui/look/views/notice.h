#pragma once

#include "ui/look/views/parts_widget.h"

class QLabel;

namespace hexapawn {

/// Trouble that the user did not cause, shown without stopping the game.
class Notice : public PartsWidget {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent);

    /// Adds plain text to whatever is still on show.
    void add(const QString& message);
    /// Empty if nothing is on show.
    [[nodiscard]] QString text() const;
    /// Covers `area`, and grows, upwards first, if its text needs more.
    void placeIn(const QRect& area);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_label;
    QRect m_area;
};

} // namespace hexapawn
