#pragma once

#include "ui/look/views/parts_widget.h"
#include "ui/look/views/picture_button.h"

namespace hexapawn {

/// A heading, and under it pictures of which one is chosen.
class ChoiceRow : public PartsWidget {
    Q_OBJECT

public:
    /// Each picture is as wide as if there were `places` of them.
    ChoiceRow(const QString& heading, int places, QWidget* parent);

    void add(const QString& words, const PictureButton::Picture& picture,
             const std::function<void()>& choose);
    void display(int chosen);

    /// Of a heading like this row's, in a widget with that font.
    static int headingHeight(const QFont& font);
    static void paintHeading(QPainter& painter, const QWidget& widget);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int m_places;
    QList<PictureButton*> m_buttons;
};

} // namespace hexapawn
