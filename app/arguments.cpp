#include "app/arguments.h"

#include "app/console.h"

#include <QRandomGenerator>

#include <cstdio>

namespace hexapawn {

Arguments::Arguments(const QStringList& words, const QList<QCommandLineOption>& options,
                     int mostFiles) {
    m_parser.addOptions(options + helpAndVersion());
    if (!m_parser.parse(QStringList{"hexapawn"} + words)) {
        throw UsageError(m_parser.errorText());
    }
    if (files().size() > mostFiles) {
        throw UsageError(tr("unexpected argument %1").arg(inQuotes(files().at(mostFiles))));
    }
}

QList<QCommandLineOption> Arguments::helpAndVersion() {
    return {QCommandLineOption(QStringList{"h", "help"}),
            QCommandLineOption(QStringList{"v", "version"})};
}

bool Arguments::has(const QString& option) const {
    return m_parser.optionNames().contains(option);
}

QString Arguments::text(const QString& option) const {
    if (!has(option) || m_parser.value(option).isEmpty()) {
        throw UsageError(tr("--%1 is needed, with a value").arg(option));
    }
    return m_parser.value(option);
}

int Arguments::number(const QString& option, int least, int most) const {
    return parsed(option, [&](const QString& value) {
        bool isNumber = false;
        const int number = value.toInt(&isNumber);
        if (!isNumber || number < least || number > most) {
            throw Refusal(tr("%1 is not a whole number from %2 to %3")
                              .arg(inQuotes(value), QString::number(least), QString::number(most)));
        }
        return number;
    });
}

Generator Arguments::generator() const {
    return Generator(seed().value_or(QRandomGenerator::system()->generate64()));
}

std::optional<std::uint64_t> Arguments::seed() const {
    if (!has("seed")) {
        return std::nullopt;
    }
    return parsed("seed", [](const QString& value) {
        bool isNumber = false;
        const std::uint64_t seed = value.toULongLong(&isNumber);
        if (!isNumber) {
            throw Refusal(tr("%1 is not a whole number from %2 to %3")
                              .arg(inQuotes(value), "0", QString::number(UINT64_MAX)));
        }
        return seed;
    });
}

QString Arguments::describe(const QList<QCommandLineOption>& options) {
    QStringList lines;
    for (const QCommandLineOption& option : options) {
        const QString call = "  --" + option.names().constFirst() + ' ' + option.valueName();
        if (!option.flags().testFlag(QCommandLineOption::HiddenFromHelp)) {
            lines << call.leftJustified(23) + ' ' + option.description();
        }
    }
    return lines.join('\n');
}

void print(const QByteArray& bytes) {
    if (!writeTo(Stream::Output, bytes)) {
        throw Refusal(Arguments::tr("standard output cannot be written"));
    }
}

void printError(const QString& text) {
    writeTo(Stream::Errors, text.toUtf8() + '\n');
}

int guarded(const QString& program, const std::function<int()>& run,
            void (*report)(const QString&)) {
    try {
        return run();
    } catch (const UsageError& error) {
        report(error.at(program).message() + '\n' +
               Arguments::tr("Try \"%1 --help\".").arg(program));
        return WrongUsage;
    } catch (const Refusal& refusal) {
        report(refusal.at(program).message());
        return Refused;
    } catch (const std::bad_alloc&) {
        std::fprintf(stderr, "%s: there is not enough memory\n", qPrintable(program));
        return Refused;
    }
}

} // namespace hexapawn
