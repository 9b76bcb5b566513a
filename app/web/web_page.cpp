#include "app/web/web_page.h"

#include "app/web/page_audio.h"
#include "app/web/script.h"
#include "core/formats/strict_json.h"
#include "ui/look/paint/theme.h"
#include "ui/window/tab/tab_order.h"

#include <QApplication>
#include <QClipboard>
#include <QJsonArray>
#include <QWindow>
#include <qpa/qwindowsysteminterface.h>

namespace hexapawn {
namespace {

struct ScriptMessage : QEvent {
    explicit ScriptMessage(QJsonObject content) : QEvent(User), message(std::move(content)) {}
    QJsonObject message;
    bool answer = false;
};

tab_order::Direction directionIn(const QJsonObject& message) {
    return message["isBack"].toBool() ? tab_order::Direction::Back : tab_order::Direction::Forward;
}

} // namespace

WebPage::WebPage() {
    connect(&m_mirror, &Mirror::changed, this,
            [](const QJsonObject& news) { callScript("mirror", compact(news).toStdString()); });
    connect(&m_mirror, &Mirror::announced, this,
            [](const QString& words) { callScript("announce", words.toStdString()); });
    connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, this, [this] {
        if (!m_isPasting) {
            callScript("copy", QGuiApplication::clipboard()->text().toStdString());
        }
    });
    m_tab.emplace(Folders{"/kept/data", "/kept/settings"},
                  QString::fromStdString(callScript<std::string>("fragment")), connectToPage);
    m_tab->window().installEventFilter(this);
    m_tab->window().activateWindow();
    callScript("started", m_tab->showsExhibit());
    showLook();
}

QUrl WebPage::address() const {
    return {QString::fromStdString(callScript<std::string>("address"))};
}

void WebPage::follow(const QString& fragment) {
    callScript("follow", fragment.toStdString());
}

void WebPage::chooseFiles(Choice choice, std::function<void(const QStringList&)> use) {
    m_useFiles = std::move(use);
    callScript("chooseFiles", choice == Choice::Several);
}

void WebPage::downloadPicture(const QString& name, QImage picture) {
    picture.convertTo(QImage::Format_RGBX8888);
    callScript("downloadPicture", name.toStdString(),
               emscripten::val(emscripten::typed_memory_view(
                   static_cast<std::size_t>(picture.sizeInBytes()), picture.constBits())),
               picture.width());
}

void WebPage::readClipboard(std::function<void(const QString&)> use) {
    m_useClipboard = std::move(use);
    callScript("readClipboard");
}

void WebPage::showLook() {
    const Theme& theme = Theme::current();
    callScript("show",
               compact({{"title", m_tab->window().windowTitle().remove(QStringLiteral("[*]"))},
                        {"language", QLocale().bcp47Name()},
                        {"colors", QJsonObject{{"window", theme.window.name()},
                                               {"bar", theme.bar.name()},
                                               {"line", theme.line.name()},
                                               {"text", theme.text.name()}}}})
                   .toStdString());
}

bool WebPage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::WindowTitleChange || event->type() == QEvent::PaletteChange ||
        event->type() == QEvent::LanguageChange) {
        showLook();
    } else if (event->type() == QEvent::WindowStateChange && !m_tab->showsExhibit()) {
        callScript("setFullScreen", m_tab->window().isFullScreen());
    }
    return QObject::eventFilter(watched, event);
}

void WebPage::paste(const QString& text) {
    m_isPasting = true;
    QGuiApplication::clipboard()->setText(text);
    m_isPasting = false;
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QWindowSystemInterface::handleKeyEvent(nullptr, type, Qt::Key_V, Qt::ControlModifier);
    }
    m_mirror.tellOfFocusedField();
}

// As an event, because Qt deletes nothing later that was put off outside of one.
bool WebPage::hear(const QJsonObject& message) {
    ScriptMessage event(message);
    QCoreApplication::sendEvent(this, &event);
    return event.answer;
}

bool WebPage::event(QEvent* event) {
    if (event->type() != QEvent::User) {
        return QObject::event(event);
    }
    auto* heard = static_cast<ScriptMessage*>(event);
    heard->answer = answer(heard->message);
    return true;
}

bool WebPage::answer(const QJsonObject& message) {
    const QString what = message["what"].toString();
    const QString text = message["text"].toString();
    const QStringList paths = message["paths"].toVariant().toStringList();
    if (what == u"filesChosen" && m_useFiles) {
        std::exchange(m_useFiles, nullptr)(paths);
    } else if (what == u"filesDropped") {
        m_tab->drop(paths);
    } else if (what == u"clipboardRead" && m_useClipboard) {
        std::exchange(m_useClipboard, nullptr)(text);
    } else if (what == u"pasted") {
        paste(text);
    } else if (what == u"storage") {
        m_tab->setStorage(
            static_cast<Tab::Storage>(QStringList{"works", "refused", "full"}.indexOf(text)));
    } else if (what == u"hidden") {
        m_tab->keepEverything();
    } else if (what == u"wouldLoseGames") {
        return m_tab->wouldLoseGames();
    } else if (what == u"follow") {
        return m_tab->follow(text);
    } else if (what == u"voices") {
        noteNewVoices();
    } else if (what == u"fullScreen" && !m_tab->showsExhibit()) {
        m_tab->window().setWindowState(message["isOn"].toBool()
                                           ? Qt::WindowMaximized | Qt::WindowFullScreen
                                           : Qt::WindowMaximized);
    }
    return answerMirror(what, message);
}

bool WebPage::answerMirror(const QString& what, const QJsonObject& message) {
    const auto id = static_cast<QAccessible::Id>(message["id"].toInteger());
    if (what == u"press") {
        m_mirror.press(id);
    } else if (what == u"focus") {
        m_mirror.focus(id);
    } else if (what == u"typed") {
        m_mirror.replaceText(id, message["from"].toInt(), message["to"].toInt(),
                             message["text"].toString());
    } else if (what == u"input") {
        m_mirror.tellOfFocusedField();
    } else if (what == u"tabEnters") {
        tab_order::enter(m_tab->window(), directionIn(message));
        m_mirror.finish();
    }
    return what == u"tabLeaves" && tab_order::leaves(m_tab->window(), directionIn(message));
}

} // namespace hexapawn
