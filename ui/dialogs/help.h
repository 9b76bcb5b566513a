#pragma once

#include "ui/text/game_words.h"

#include <QCoreApplication>

class QWidget;

namespace hexapawn {

class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static void showHowToPlay(const GameWords& words, QWidget* parent);
    static void showAbout(QWidget* parent);
};

} // namespace hexapawn
