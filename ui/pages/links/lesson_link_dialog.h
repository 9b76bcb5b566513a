#pragma once

#include "core/formats/link.h"
#include "core/machine/setup.h"

#include <QDialog>
#include <QUrl>

namespace hexapawn {

/// Makes a teacher's link, which sets the game, the language and the page.
class LessonLinkDialog : public QDialog {
    Q_OBJECT

public:
    struct Language {
        QString code;
        QString name;
    };

    /// `setup` is that of the teacher's own machine.
    /// The link of a plan's `step` leaves only the address and the language to choose.
    LessonLinkDialog(const Setup& setup, const QList<Language>& languages, const QUrl& page,
                     QWidget* parent, const std::optional<Link>& step = {});
};

} // namespace hexapawn
