#pragma once

#include "core/play/classroom.h"
#include "ui/model/play/view_options.h"
#include "ui/model/playback/playback.h"

#include <QDialog>

namespace hexapawn {

/// One box of a group's machine or of the pool, opened as on the first screen.
class BoxDialog : public QDialog {
    Q_OBJECT

public:
    BoxDialog(const Group& owner, BoxId box, QWidget* parent);
    ~BoxDialog() override;
    Q_DISABLE_COPY_MOVE(BoxDialog)

private:
    Playback m_playback;
    ViewOptions m_options;
    QWidget* m_inspector;
};

} // namespace hexapawn
