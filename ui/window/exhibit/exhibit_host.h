#pragma once

#include "ui/window/exhibit/exhibit_window.h"
#include "ui/window/main/main_window.h"

namespace hexapawn {

/// An exhibit in its window, with the user's theme, language and preferences.
struct Showcase {
    /// An empty `language` is that of the settings.
    Showcase(const ExhibitOptions& options, const Settings& settings, const QString& language = {});

    /// The one that each visitor finds.
    QString usualLanguage;
    Exhibit exhibit;
    ExhibitWindow window;
};

/// On a desktop: shows the exhibit in place of the main window when staff ask for that, until they
/// leave it.
class ExhibitHost : public QObject {
    Q_OBJECT

public:
    /// `prepare` gives each exhibit what only the program's platform has.
    ExhibitHost(MainWindow& window, Workspace& workspace, std::function<void(Showcase&)> prepare);

private:
    void open(const ExhibitOptions& options);
    void close();

    MainWindow& m_window;
    Workspace& m_workspace;
    std::function<void(Showcase&)> m_prepare;
    std::optional<Showcase> m_showcase;
};

} // namespace hexapawn
