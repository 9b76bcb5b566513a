#include "app/termination.h"

#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>
#include <unistd.h>
#endif

namespace hexapawn {

void onTermination([[maybe_unused]] QObject* context,
                   [[maybe_unused]] const std::function<void()>& end) {
#ifdef Q_OS_UNIX
    // A signal handler may do little more than write to a pipe.
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return;
    }
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [notifier, end] {
        notifier->setEnabled(false);
        end();
    });
    for (const int request : {SIGTERM, SIGINT, SIGHUP}) {
        const auto before = std::signal(request, [](int /*signal*/) {
            [[maybe_unused]] const auto written = write(ends[1], "", 1);
        });
        if (before == SIG_IGN) { // As under nohup.
            std::signal(request, SIG_IGN);
        }
    }
#endif
}

} // namespace hexapawn
