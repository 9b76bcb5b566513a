#pragma once

#include "core/machine/setup.h"

#include <QCoreApplication>

class QWidget;

namespace hexapawn {

class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static void showHowToPlay(const Setup& setup, QWidget* parent);
    static void showAbout(QWidget* parent);
};

} // namespace hexapawn
