#include "app/arguments.h"
#include "app/console.h"
#include "app/platform/screen.h"
#include "app/setup_options.h"
#include "app/system_audio.h"
#include "app/termination.h"
#include "core/disk/documents_on_disk.h"
#include "core/formats/keywords.h"
#include "core/formats/link.h"
#include "ui/pages/kit/kit.h"
#include "ui/window/exhibit/exhibit_host.h"
#include "ui/window/main/main_window.h"
#include "ui/window/shared/appearance.h"

#include <QApplication>
#include <QRegularExpression>

namespace hexapawn {
namespace {

class Program {
    Q_DECLARE_TR_FUNCTIONS(Program)

public:
    static int run(int argc, char** argv);

private:
    static QList<QCommandLineOption> options();
    static void speakUsersLanguage();
    static void explainMissingDisplay(QtMsgType type, const QMessageLogContext& context,
                                      const QString& message);
    static KitOptions kitOptions(const Arguments& arguments);
    /// But for a brain from a file.
    static ExhibitOptions exhibitOptions(const Arguments& arguments);
    static void prepare(Showcase& showcase);
    static void checkCombination(const QCommandLineParser& parser);
    /// The application object takes Qt's own options off the command line, so it must exist.
    static Arguments ownArguments() {
        return {QCoreApplication::arguments().mid(1), options() + setupOptions(), 1};
    }
    static int exportKit(int& argc, char** argv);
    static int showWindow(int& argc, char** argv);
    static int showExhibit();
};

QList<QCommandLineOption> Program::options() {
    return {
        {"seed", tr("The same seed gives the same draws."), "N"},
        {"no-guide", tr("Do not start the guided first game.")},
        {"exhibit", tr("Fill the screen with a machine that visitors cannot leave or harm.")},
        {"idle", tr("How long the exhibit waits for a visitor; 90 if not given."), "SECONDS"},
        {"sound", tr("Let the exhibit play sounds; it is muted otherwise.")},
        {"offer",
         tr("The games that the exhibit's visitors may pick, with commas; all if not given."),
         "GAMES"},
        {"export-kit", tr("Write the kit for real matchboxes as a PDF, without a window."),
         "OUT.pdf"},
        {"paper", tr("The kit's paper."), "a4|letter"},
        {"label", tr("The size of the kit's labels in millimetres; 50x34 if not given."), "WxH"},
        {"line-art", tr("A kit in pure black and white, for a photocopier.")},
        {"flat-cards", tr("A kit with flat cards only, which needs no matchboxes and no glue.")},
        {"no-key", tr("A kit without the teacher's key.")}};
}

void Program::speakUsersLanguage() {
    appearance::applyLanguage(Settings(Folders::ofUser().settings).language());
}

void Program::explainMissingDisplay(QtMsgType type, const QMessageLogContext& /*context*/,
                                    const QString& message) {
    if (type == QtFatalMsg) {
        printOrShowError(QStringLiteral("hexapawn: no window can be opened. Is there a display? "
                                        "hexapawn-cli and --export-kit work without one."));
        // A mistake in the command line is reported as such, with or without a display.
        std::_Exit(guarded(QStringLiteral("hexapawn"), [] {
            std::ignore = exhibitOptions(ownArguments());
            return Refused;
        }));
    }
    printError(message);
}

KitOptions Program::kitOptions(const Arguments& arguments) {
    KitOptions options{.isLineArt = arguments.has("line-art"),
                       .hasMatchboxes = !arguments.has("flat-cards"),
                       .hasKey = !arguments.has("no-key")};
    if (arguments.has("paper")) {
        options.paper = arguments.parsed("paper", [](const QString& word) {
            if (word.toLower() != u"a4" && word.toLower() != u"letter") {
                throw Refusal(tr("%1 is neither a4 nor letter").arg(inQuotes(word)));
            }
            return word.toLower() == u"a4" ? QPageSize::A4 : QPageSize::Letter;
        });
    }
    if (arguments.has("label")) {
        options.label = arguments.parsed("label", [](const QString& text) {
            const auto match =
                QRegularExpression(QStringLiteral("^([0-9]+)[xX×]([0-9]+)$")).match(text);
            const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
            if (size !=
                size.expandedTo(KitOptions::smallestLabel).boundedTo(KitOptions::largestLabel)) {
                throw Refusal(tr("%1 is not a size from 30x20 to 100x70").arg(inQuotes(text)));
            }
            return size;
        });
    }
    return options;
}

int Program::exportKit(int& argc, char** argv) {
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    // Fonts need an application object, but not a display or the desktop's theme.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    const QApplication application(argc, argv);
    appearance::install();
    speakUsersLanguage();
    const Arguments arguments = ownArguments();
    const KitOptions options = kitOptions(arguments);
    const QString out = arguments.text("export-kit");
    if (out.endsWith(u".hexapawn", Qt::CaseInsensitive) ||
        (QFileInfo::exists(out) && QFileInfo(out) == QFileInfo(arguments.files().value(0)))) {
        throw UsageError(tr("--export-kit names the PDF to write, and must not overwrite a brain"));
    }
    const Kit kit =
        arguments.files().isEmpty()
            ? Kit(Machine(), options)
            : withFile(arguments.files().constFirst(), [&](const QString& path) {
                  const Brain brain = readBrainFile(path).brain;
                  if (brain.setup().hasDials()) {
                      throw Refusal(
                          tr("this machine has dials, so there are no matchboxes to print"));
                  }
                  return Kit(brain.machine(), options, brain.name());
              });
    withFile(out, [&](const QString& path) { kit.savePdf(path); });
    return Success;
}

ExhibitOptions Program::exhibitOptions(const Arguments& arguments) {
    if (!arguments.files().isEmpty()) {
        refuseSetupOptions(arguments);
    }
    ExhibitOptions options{.brain = std::make_shared<const Brain>(readSetup(arguments)),
                           .generator = arguments.generator(),
                           .hasSound = arguments.has("sound")};
    if (arguments.has("idle")) {
        options.idleTime = std::chrono::seconds(arguments.number("idle", 1, Link::mostIdleSeconds));
    }
    if (arguments.has("offer")) {
        options.offered = arguments.parsed("offer", Keywords::readFamilies);
    }
    return options;
}

void Program::prepare(Showcase& showcase) {
    connectToSystem(showcase.exhibit.audio);
    keepScreenLit(*showcase.window.windowHandle());
}

int Program::showExhibit() {
    appearance::install();
    speakUsersLanguage();
    const Arguments arguments = ownArguments();
    ExhibitOptions options = exhibitOptions(arguments);
    if (!arguments.files().isEmpty()) {
        options.brain = std::make_shared<const Brain>(
            withFile(arguments.files().constFirst(), readBrainFile).brain);
    }
    Showcase showcase(options, Settings(Folders::ofUser().settings));
    prepare(showcase);
    onTermination(&showcase.window, [] { QCoreApplication::exit(Success); });
    return QApplication::exec();
}

int Program::showWindow(int& argc, char** argv) {
    // Without a display, the constructor would abort.
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    if (ownArguments().has("exhibit")) {
        return showExhibit();
    }

    Workspace workspace(Folders::ofUser());
    connectToSystem(workspace.audio);
    appearance::install();
    appearance::applyTheme(workspace.settings.theme());
    appearance::applyLanguage(workspace.settings.language());
    const Arguments arguments = ownArguments();
    const auto seed = arguments.seed();
    MainWindow window(workspace, seed);
    const ExhibitHost host(window, workspace, prepare);
    onTermination(&window, [&] {
        window.saveForQuitting();
        QCoreApplication::exit(Success);
    });
    if (arguments.files().isEmpty() && !arguments.has("no-guide")) {
        window.guideANewcomer();
    }
    window.show();
    window.commands().files.open(arguments.files(), seed);
    return QApplication::exec();
}

void Program::checkCombination(const QCommandLineParser& parser) {
    if (parser.isSet("export-kit") && parser.isSet("exhibit")) {
        throw UsageError(tr("give --exhibit or --export-kit, not both"));
    }
    const auto require = [&](const QString& needed, const QStringList& names) {
        for (const QString& name : names) {
            if (parser.isSet(name) && !parser.isSet(needed)) {
                throw UsageError(tr("--%1 needs --%2").arg(name, needed));
            }
        }
    };
    require("exhibit", {"idle", "sound", "offer"});
    for (const QCommandLineOption& option : setupOptions()) {
        require("exhibit", option.names());
    }
    require("export-kit", {"paper", "label", "line-art", "flat-cards", "no-key"});
}

int Program::run(int argc, char** argv) {
    bool exportsKit = false;
    {
        // A first look at the command line, in the system's encoding, before any display is needed.
        const QCoreApplication reader(argc, argv);
        speakUsersLanguage();
        QCommandLineParser parser;
        parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
        parser.addOptions(options() + setupOptions() + Arguments::helpAndVersion());
        parser.parse(QCoreApplication::arguments()); // It goes on past Qt's own options.
        exportsKit = parser.isSet("export-kit");
        if (parser.isSet("version")) {
            printLine(QStringLiteral("hexapawn " HEXAPAWN_VERSION));
            return Success;
        }
        if (parser.isSet("help")) {
            printLine(
                tr("Play Hexapawn against 24 matchboxes, and watch them learn.\n\n"
                   "Usage:\n%1\n\nOptions:\n%2")
                    .arg("  hexapawn [BRAIN] [--seed N] [--no-guide]\n"
                         "  hexapawn --exhibit [BRAIN] [--idle SECONDS] [--sound] [--offer GAMES]\n"
                         "  hexapawn --exhibit [--game GAME] [--board FILESxRANKS] [--rule RULE] "
                         "...\n"
                         "  hexapawn --export-kit OUT.pdf [BRAIN] [--paper a4|letter] "
                         "[--label WxH]\n"
                         "           [--line-art] [--flat-cards] [--no-key]\n"
                         "  hexapawn --help | --version",
                         Arguments::describe(options())));
            printLine(
                tr("\nThe exhibit's new machine:\n%1").arg(Arguments::describe(setupOptions())));
            return Success;
        }
        checkCombination(parser);
    }
    return exportsKit ? exportKit(argc, argv) : showWindow(argc, argv);
}

} // namespace
} // namespace hexapawn

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName(QStringLiteral(HEXAPAWN_APP_ID));
    QCoreApplication::setApplicationVersion(QStringLiteral(HEXAPAWN_VERSION));
    QGuiApplication::setApplicationDisplayName(QStringLiteral("Hexapawn"));
    QGuiApplication::setDesktopFileName(QStringLiteral(HEXAPAWN_APP_ID));
    return hexapawn::guarded(
        QStringLiteral("hexapawn"), [&] { return hexapawn::Program::run(argc, argv); },
        hexapawn::printOrShowError);
}
