#pragma once

#include "ui/model/documents/class_document.h"
#include "ui/model/documents/document.h"
#include "ui/model/play/play_model.h"
#include "ui/model/settings/settings.h"

namespace hexapawn {

struct Folders {
    QString data;
    QString settings;

    static Folders ofUser();
};

/// Owns everything behind the main window: the play, and what is kept of it. No view ever sees it.
class Workspace : public PlayModel {
    Q_OBJECT

public:
    explicit Workspace(const Folders& folders);

    Settings settings;
    Document document;
    ClassDocument classroom;
};

} // namespace hexapawn
