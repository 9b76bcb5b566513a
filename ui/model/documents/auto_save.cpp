#include "ui/model/documents/auto_save.h"

#include <utility>

namespace hexapawn {
namespace {

constexpr std::chrono::milliseconds writeDelay(150);

} // namespace

AutoSave::AutoSave() {
    m_delay.setSingleShot(true);
    m_delay.setInterval(writeDelay);
    connect(&m_delay, &QTimer::timeout, this, &AutoSave::startWriting);
    connect(&m_job, &QFutureWatcherBase::finished, this, &AutoSave::finishWriting);
}

AutoSave::~AutoSave() {
    blockSignals(true);
    flush();
}

void AutoSave::writeSoon(Write write) {
    m_waiting = std::make_shared<const Write>(std::move(write));
    if (!m_running && !m_delay.isActive()) {
        m_delay.start();
    }
}

void AutoSave::startWriting() {
    m_running = m_waiting;
    m_job.start([write = m_running](QPromise<Failure>& done) { done.addResult((*write)()); });
}

void AutoSave::finishWriting() {
    if (!m_running) {
        return;
    }
    const Failure failure = m_job.result();
    // After a failure, only a new change or quitting tries again.
    if (std::exchange(m_running, nullptr) != m_waiting) {
        m_delay.start();
    } else if (!failure) {
        m_waiting.reset();
    }
    if (std::exchange(m_failure, failure) == failure) {
        return;
    }
    if (failure) {
        emit troubled(*failure);
    } else {
        emit recovered();
    }
}

AutoSave::Failure AutoSave::flush() {
    finishWriting();
    m_delay.stop();
    if (m_waiting) {
        startWriting();
        finishWriting();
    }
    return m_failure;
}

} // namespace hexapawn
