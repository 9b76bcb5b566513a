#include "app/web/platform.h"
#include "app/web/script.h"
#include "app/web/web_page.h"
#include "ui/window/shared/appearance.h"

#include <QApplication>
#include <QJsonDocument>

#include <emscripten/bind.h>

namespace {

bool hearScript(const std::string& json) {
    return static_cast<hexapawn::WebPage*>(hexapawn::Browser::current())
        ->hear(QJsonDocument::fromJson(QByteArray::fromStdString(json)).object());
}

} // namespace

EMSCRIPTEN_BINDINGS(hexapawn) {
    emscripten::function("hear", &hearScript);
}

// The browser runs the event loop, and ends the program with the page. So nothing is ever deleted.
int main(int argc, char** argv) {
    using namespace hexapawn;
    static int argumentCount = argc;
    QCoreApplication::setApplicationName(QStringLiteral(HEXAPAWN_APP_ID));
    QGuiApplication::setApplicationDisplayName(QStringLiteral("Hexapawn"));
    new QApplication(argumentCount, argv);
    adaptPlatform();
    callScript("dress");

    QFont font = QApplication::font();
    font.setPixelSize(14);
    QApplication::setFont(font);
    appearance::install(callScript<bool>("isForFingers") ? Style::Pointer::Finger
                                                         : Style::Pointer::Mouse);
    new WebPage;
}
