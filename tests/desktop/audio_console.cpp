// The window's `Audio` with this system's drivers, for tests and measurements from outside.
// It obeys one line of input after another, and answers each.

#include "app/system_audio.h"
#include "ui/model/sound/audio.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>

#include <thread>

using namespace hexapawn;

namespace {

/// Answers with what there is, and with how many milliseconds the main thread was busy.
void obey(Audio& audio, const QString& line) {
    const QString command = line.section(u' ', 0, 0);
    const QString rest = line.section(u' ', 1);
    QElapsedTimer clock;
    clock.start();
    if (command == u"language") {
        QLocale::setDefault(QLocale(rest));
    } else if (command == u"read") {
        audio.read(rest);
    } else if (command == u"hush") {
        audio.hush();
    }
    QTextStream(stdout) << (audio.hasDevice() ? "device " : "- ")
                        << (audio.hasVoice() ? "voice " : "- ")
                        << static_cast<double>(clock.nsecsElapsed()) / 1e6 << '\n';
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    Audio audio;
    connectToSystem(audio);
    audio.setReadsAloud(true);
    const std::jthread listener([&audio] {
        QTextStream input(stdin);
        for (QString line; input.readLineInto(&line);) {
            QMetaObject::invokeMethod(&audio, [&audio, line] { obey(audio, line); });
        }
        QMetaObject::invokeMethod(&audio, &QCoreApplication::quit);
    });
    return QCoreApplication::exec();
}
