#include "app/cli/commands.h"

using namespace hexapawn;

namespace {

const char* const program = "hexapawn-cli";

QString overview() {
    QString text = "Hexapawn's matchbox machine, without a window.\n\nUsage:\n";
    for (const Command& command : commands()) {
        text += QStringLiteral("  %1 %2 %3\n      %4\n")
                    .arg(program, command.name, command.synopsis, command.purpose);
    }
    return text +
           QStringLiteral("  %1 --help | --version\n\n"
                          "A new machine also takes --game, --board, --side, --rule and more.\n"
                          "\"%1 COMMAND --help\" lists a command's options.")
               .arg(program);
}

int run(const QStringList& words) {
    const auto all = commands();
    const auto command = std::ranges::find(all, words.value(0), &Command::name);
    const bool hasCommand = command != all.end();
    if (!hasCommand && !words.value(0).startsWith('-')) {
        const QString choices = "show, replay, compare, train, duel, experiment or solve";
        throw UsageError(words.isEmpty()
                             ? "name a command: " + choices
                             : inQuotes(words[0]) + " is not a command; use " + choices);
    }
    const Arguments arguments = hasCommand
                                    ? Arguments(words.mid(1), command->options, command->mostFiles)
                                    : Arguments(words, {}, 0);
    if (arguments.wantsVersion()) {
        printLine(program + QStringLiteral(" " HEXAPAWN_VERSION));
    } else if (!hasCommand) {
        printLine(overview());
    } else if (arguments.wantsHelp()) {
        printLine(QStringLiteral("Usage: %1 %2 %3\n%4\n\nOptions:\n%5")
                      .arg(program, command->name, command->synopsis, command->purpose,
                           Arguments::describe(command->options)));
    } else {
        return command->run(arguments);
    }
    return Success;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QLocale::setDefault(QLocale(QLocale::English));
    return guarded(program, [] { return run(QCoreApplication::arguments().mid(1)); });
}
