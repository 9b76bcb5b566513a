#pragma once

#include "ui/model/work/job.h"

namespace hexapawn {

/// Runs `call` in a worker, and gives its result to `use`. A call to a print server cannot be
/// cancelled and may never return, so its job has no owner that would wait for it.
template <typename Result>
void callPrintServer(std::function<Result()> call, std::function<void(const Result&)> use) {
    auto* job = new Job<Result>;
    QObject::connect(job, &QFutureWatcherBase::finished, job, [job, use = std::move(use)] {
        use(job->result());
        job->deleteLater();
    });
    job->start([call = std::move(call)](QPromise<Result>& promise) { promise.addResult(call()); });
}

} // namespace hexapawn
