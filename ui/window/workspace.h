#pragma once

#include "ui/input/play_input.h"
#include "ui/input/rewind.h"
#include "ui/input/trainer.h"
#include "ui/settings/settings.h"
#include "ui/settings/view_options.h"
#include "ui/storage/document.h"

namespace hexapawn {

class PlayArea;

struct Folders {
    QString data;
    QString settings;

    static Folders ofUser();
};

/// Owns everything behind one window, and connects it. No view ever sees it.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const Folders& folders);

    /// Makes the views, and leads their input to the parts here.
    PlayArea* createPlayArea(QWidget* parent);

    Settings settings;
    ViewOptions options;
    UndoHistory history;
    Playback playback;
    PlayInput input{history, playback};
    Rewind rewind{history, playback};
    Trainer trainer{history, playback};
    Document document;

private:
    void take(Offer offer);
    void followHistory(const Events& events);

    Setup m_setup;
};

} // namespace hexapawn
