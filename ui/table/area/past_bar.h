#pragma once

#include "ui/look/views/bar.h"
#include "ui/model/play/rewind.h"

namespace hexapawn {

/// Takes the tool bar's place while the window shows the past.
class PastBar : public Bar {
    Q_OBJECT

public:
    PastBar(const Playback& playback, const Rewind& rewind, QWidget* parent);

signals:
    void startOfGameRequested();
    void stepBackRequested();
    void stepForwardRequested();
    void playOnRequested();
    void presentRequested();

private:
    void followRewind();

    const Rewind& m_rewind;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
};

} // namespace hexapawn
