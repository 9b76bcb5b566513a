#include "tests/support/suite.h"
#include "ui/model/work/job.h"

#include <QTest>
#include <QThread>

#include <atomic>

using namespace hexapawn;

namespace {

/// Gives the thread of its last step, or refuses there.
Steps<QThread*> stepsOf(int count, bool refuses = false) {
    for (int step = 1; step <= count; ++step) {
        co_yield Progress{1.0 * step / count, step};
    }
    if (refuses) {
        throw Refusal("no");
    }
    co_return QThread::currentThread();
}

Steps<Done> endless(std::shared_ptr<std::atomic<int>> steps) {
    while (++*steps > 0) {
        QThread::usleep(100);
        co_yield Progress{.count = *steps};
    }
    co_return Done();
}

Steps<int> twice(int count) {
    for (int round = 0; round < 2; ++round) {
        auto inner = stepsOf(count);
        co_yield inner;
    }
    co_return count;
}

} // namespace

/// It runs a second time with `HEXAPAWN_NO_THREADS`.
class JobTest : public QObject {
    Q_OBJECT

private slots:
    void innerStepsAreStepsOfTheOuterWork() {
        auto steps = twice(3);
        QList<int> counts;
        while (steps.step()) {
            counts << steps.progress().count;
        }
        QCOMPARE(counts, (QList{1, 2, 3, 1, 2, 3}));
        QVERIFY(!twice(0).step());
    }

    void shortWorkIsOverAtOnce() {
        Job job;
        const QThread* worker = nullptr;
        job.add(stepsOf(0), [&](const QThread* thread) { worker = thread; });
        QVERIFY(worker == thread() && !job.isRunning());
    }

    void deliversInOrderOnTheMainThread() {
        Job job;
        QStringList heard;
        const auto hear = [&](const QString& what) {
            heard << (QThread::currentThread() == thread() ? what : "elsewhere");
        };
        job.add(stepsOf(1000), [&](const QThread* worker) {
            hear(worker == thread() ? "timer" : "thread");
            job.add(stepsOf(1), [&](const QThread*) { hear("last"); });
        });
        job.add(stepsOf(5, true), {}, [&](const Refusal& refusal) { hear(refusal.message()); });
        QVERIFY(heard.isEmpty());
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(heard, (QStringList{Job::usesThreads() ? "thread" : "timer", "no", "last"}));
    }

    void cancelledWorkEndsUndelivered() {
        const auto steps = std::make_shared<std::atomic<int>>(0);
        Job job;
        bool isDelivered = false;
        job.add(endless(steps), [&](Done) { isDelivered = true; });
        QTRY_VERIFY(job.progress().count > 10);
        job.cancel();
        QTRY_COMPARE(steps.use_count(), 1);
        QVERIFY(!isDelivered && !job.isRunning());
    }
};

TEST_SUITE(JobTest)
#include "job_test.moc"
