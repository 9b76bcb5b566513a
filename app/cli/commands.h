#pragma once

#include "app/arguments.h"

namespace hexapawn {

/// The command line speaks English only, because scripts read it.
struct Command {
    QString name;
    QString synopsis;
    QString purpose;
    int mostFiles = 0;
    QList<QCommandLineOption> options;
    ExitCode (*run)(const Arguments&) = nullptr;
};

std::vector<Command> commands();

} // namespace hexapawn
