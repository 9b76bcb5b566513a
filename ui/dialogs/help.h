#pragma once

#include <QCoreApplication>

class QWidget;

namespace hexapawn {

class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    /// One sentence or two each, for the window and for the kit.
    static QStringList rules();

    static void showHowToPlay(QWidget* parent);
    static void showAbout(QWidget* parent);
};

} // namespace hexapawn
