#pragma once

#include <QStringList>
#include <QUrl>

#include <functional>

class QImage;

namespace hexapawn {

/// The web page around the program. While one exists, files come and go through it, and the window
/// offers only what a page can do.
class Browser {
public:
    /// Null on a desktop.
    static Browser* current() { return instance(); }

    Browser() { instance() = this; }
    virtual ~Browser() { instance() = nullptr; }
    Q_DISABLE_COPY_MOVE(Browser)

    [[nodiscard]] virtual QUrl address() const = 0;
    /// As if the user had opened the page's address with that fragment.
    virtual void follow(const QString& fragment) = 0;
    /// Chosen files arrive in this folder, and a file that is written there is downloaded.
    [[nodiscard]] virtual QString fileFolder() const = 0;

    enum class Choice : std::uint8_t { One, Several };
    /// Of any kind, since an iPad would offer no file whose suffix it does not know.
    virtual void chooseFiles(Choice choice, std::function<void(const QStringList& paths)> use) = 0;
    /// Packing a PNG cannot be sliced, but the browser does it beside the page.
    virtual void downloadPicture(const QString& name, QImage picture) = 0;
    /// A page must ask for the clipboard. `use` gets nothing if that is refused.
    virtual void readClipboard(std::function<void(const QString&)> use) = 0;

private:
    static Browser*& instance() {
        static Browser* one = nullptr;
        return one;
    }
};

} // namespace hexapawn
