#pragma once

#include "app/arguments.h"

namespace hexapawn {

QCommandLineOption boardOption();
/// The options that describe a new machine.
QList<QCommandLineOption> setupOptions();

Setup readSetup(const Arguments& arguments);
/// For a command that was given a brain, which has its own set-up.
void refuseSetupOptions(const Arguments& arguments);

} // namespace hexapawn
