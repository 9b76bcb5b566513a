#pragma once

#include "ui/model/work/browser.h"
#include "ui/window/tab/mirror.h"
#include "ui/window/tab/tab.h"

#include <QJsonObject>

namespace hexapawn {

/// Joins the program to the page's script, both ways.
class WebPage : public QObject, public Browser {
public:
    WebPage();

    /// Takes a message of the script. Gives the answer of one that asks something.
    bool hear(const QJsonObject& message);

    [[nodiscard]] QUrl address() const override;
    void follow(const QString& fragment) override;
    [[nodiscard]] QString fileFolder() const override { return QStringLiteral("/files"); }
    void chooseFiles(Choice choice, std::function<void(const QStringList&)> use) override;
    void downloadPicture(const QString& name, QImage picture) override;
    void readClipboard(std::function<void(const QString&)> use) override;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool answer(const QJsonObject& message);
    bool answerMirror(const QString& what, const QJsonObject& message);
    void paste(const QString& text);
    void showLook();

    Mirror m_mirror;
    std::optional<Tab> m_tab;
    std::function<void(const QStringList&)> m_useFiles;
    std::function<void(const QString&)> m_useClipboard;
    bool m_isPasting = false;
};

} // namespace hexapawn
