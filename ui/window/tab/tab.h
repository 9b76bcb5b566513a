#pragma once

#include "core/formats/link.h"
#include "ui/window/exhibit/exhibit_host.h"
#include "ui/window/main/main_window.h"
#include "ui/window/tab/dialog_fitter.h"
#include "ui/window/tab/finger_scrolling.h"

namespace hexapawn {

/// What fills a browser's tab: the window or, if the link says so, the exhibit.
class Tab : public QObject {
    Q_OBJECT

public:
    /// Why the browser does not keep what is written to the data folder.
    enum class Storage : std::uint8_t { Works, Refused, Full };

    /// `plugIn` gives the audio its loudspeaker and voice.
    Tab(const Folders& folders, const QString& fragment, const std::function<void(Audio&)>& plugIn);

    [[nodiscard]] QWidget& window() const;
    [[nodiscard]] bool showsExhibit() const { return m_showcase != nullptr; }
    /// For a link that is opened in this tab later. False if that needs a new `Tab`.
    bool follow(const QString& fragment);
    void drop(const QStringList& paths);
    void setStorage(Storage storage);
    /// A page may be ended at any time once it is hidden, so this writes what is waiting.
    void keepEverything();
    [[nodiscard]] bool wouldLoseGames() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showExhibit(const Folders& folders, const Link& link);
    /// By way of its link, so that the exhibit is still there when the page is loaded again.
    void goToExhibit(const ExhibitOptions& options);
    void showWindow(const Folders& folders, const std::optional<Link>& link);

    DialogFitter m_fitter;
    FingerScrolling m_scrolling;
    Storage m_storage = Storage::Works;
    // Either the first two, or the third.
    std::unique_ptr<Workspace> m_workspace;
    std::unique_ptr<MainWindow> m_window;
    std::unique_ptr<Showcase> m_showcase;
};

} // namespace hexapawn
