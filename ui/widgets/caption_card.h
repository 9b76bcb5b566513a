#pragma once

#include "ui/state/workspace.h"
#include "ui/widgets/parts_widget.h"

class QPushButton;

namespace hexapawn {

/// Says what is happening, to the eye and to a screen reader, and offers what to do next.
class CaptionCard : public PartsWidget {
    Q_OBJECT

public:
    CaptionCard(Workspace& workspace, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followStage();
    void placeButton();
    void takeOffer();
    void speak(const QString& words);

    Workspace& m_workspace;
    QPushButton* m_button;
    Caption m_caption;
};

} // namespace hexapawn
