#include "app/termination.h"

#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <thread>
#include <unistd.h>

namespace hexapawn {
namespace {

// A signal handler may do little more than write to a pipe.
std::array<int, 2> toEventLoop{};
std::array<int, 2> toWatchdog{};

void passOn(int request) {
    const auto byte = static_cast<unsigned char>(request);
    [[maybe_unused]] auto written = write(toEventLoop[1], &byte, 1);
    if (request != SIGHUP) { // A log-out sends this one as well as SIGTERM.
        written = write(toWatchdog[1], &byte, 1);
    }
}

void endAtSecondRequest() {
    unsigned char request = 0;
    for (int count = 0; count < 2;) {
        count += read(toWatchdog[0], &request, 1) == 1 ? 1 : 0;
    }
    // Some senders, such as timeout(1), ask twice at once. A sound window still has time to save.
    std::this_thread::sleep_for(std::chrono::seconds(2));
    std::signal(request, SIG_DFL);
    std::raise(request);
}

} // namespace

void onTermination(QObject* context, const std::function<void()>& end) {
    if (pipe(toEventLoop.data()) != 0 || pipe(toWatchdog.data()) != 0) {
        return;
    }
    auto* notifier = new QSocketNotifier(toEventLoop[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [notifier, end] {
        notifier->setEnabled(false);
        end();
    });
    std::thread(endAtSecondRequest).detach();

    sigset_t requests;
    sigemptyset(&requests);
    for (const int request : {SIGTERM, SIGINT, SIGHUP}) {
        sigaddset(&requests, request);
        if (std::signal(request, passOn) == SIG_IGN) { // As under nohup.
            std::signal(request, SIG_IGN);
        }
    }
    // A thread that waits for a share runs no handler, so this one leaves the signals to others.
    pthread_sigmask(SIG_BLOCK, &requests, nullptr);
}

} // namespace hexapawn
