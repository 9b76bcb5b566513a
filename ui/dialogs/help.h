#pragma once

#include <QCoreApplication>

class QWidget;

namespace hexapawn {

class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static void showHowToPlay(QWidget* parent);
    static void showAbout(QWidget* parent);
};

} // namespace hexapawn
