#pragma once

#include "core/base/refusal.h"
#include "core/formats/brain_file.h"

#include <QCommandLineParser>

namespace hexapawn {

/// A mistake in the command line itself, as opposed to one in a file.
class UsageError : public Refusal {
public:
    using Refusal::Refusal;
};

enum ExitCode : std::uint8_t { Success, Refused, WrongUsage, GoalNotReached };

/// The command line of either program. Every getter throws `UsageError` and names the option.
class Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    /// `words` lacks the program's name.
    Arguments(const QStringList& words, const QList<QCommandLineOption>& options, int mostFiles);

    static QList<QCommandLineOption> helpAndVersion();

    [[nodiscard]] bool has(const QString& option) const;
    [[nodiscard]] bool wantsHelp() const { return m_parser.isSet("help"); }
    [[nodiscard]] bool wantsVersion() const { return m_parser.isSet("version"); }
    [[nodiscard]] QStringList files() const { return m_parser.positionalArguments(); }
    [[nodiscard]] QString text(const QString& option) const;
    [[nodiscard]] int number(const QString& option, int least, int most) const;
    [[nodiscard]] std::optional<std::uint64_t> seed() const;
    /// From `--seed`, or else at random.
    [[nodiscard]] Generator generator() const;

    /// Runs `read` on the option's text.
    [[nodiscard]] auto parsed(const QString& option, auto read) const {
        const QString value = text(option);
        try {
            return read(value);
        } catch (const Refusal& refusal) {
            throw UsageError(refusal.at("--" + option).message());
        }
    }

    static QString describe(const QList<QCommandLineOption>& options);

private:
    QCommandLineParser m_parser;
};

/// Runs `use`, and puts the file's name in front of any refusal.
auto withFile(const QString& path, auto use) {
    try {
        return use(path);
    } catch (const Refusal& refusal) {
        throw refusal.at(path);
    }
}

/// Throws `Refusal` if standard output takes no more.
void print(const QByteArray& bytes);
inline void printLine(const QString& text) {
    print(text.toUtf8() + '\n');
}
void printError(const QString& text);

/// Reports what `run` throws and gives the exit code.
int guarded(const QString& program, const std::function<int()>& run,
            void (*report)(const QString&) = printError);

} // namespace hexapawn
