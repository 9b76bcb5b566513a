#pragma once

#include "core/base/refusal.h"
#include "core/base/steps.h"

#include <QObject>
#include <QTimer>

#include <deque>
#include <memory>

namespace hexapawn {

/// Drives long work beside the window, one piece after another. Only this class knows whether a
/// thread or a timer does that.
///
/// A piece's first step is done at once, so short work is over when `add` returns. All else that
/// the caller sees happens on the main thread too.
class Job : public QObject {
    Q_OBJECT

public:
    using Refused = std::function<void(const Refusal&)>;

    /// False in the browser, and if the environment variable `HEXAPAWN_NO_THREADS` is set.
    static bool usesThreads();

    /// Work that paints must stay on the main thread.
    enum class Place : std::uint8_t { AnyThread, MainThread };

    explicit Job(QObject* parent = nullptr, Place place = Place::AnyThread);
    ~Job() override { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// `use` gets the result, or `refused` what the work threw.
    template <typename Result>
    void add(Steps<Result> work, const std::type_identity_t<std::function<void(Result)>>& use,
             const Refused& refused = {}) {
        const auto steps = std::make_shared<Steps<Result>>(std::move(work));
        enqueue([steps] { return steps->step() ? std::optional(steps->progress()) : std::nullopt; },
                [steps, use, refused] {
                    std::optional<Result> result;
                    try {
                        result.emplace(steps->result());
                    } catch (const Refusal& refusal) {
                        if (!refused) {
                            throw;
                        }
                        refused(refusal);
                        return;
                    }
                    use(std::move(*result));
                });
    }

    [[nodiscard]] bool isRunning() const { return !m_pieces.empty(); }
    [[nodiscard]] Progress progress() const { return m_progress; }
    /// Drops all work, and does not wait for it.
    void cancel();
    /// Waits for all work, and delivers it.
    void finish();

signals:
    void progressed();

private:
    /// Gives nothing after the last.
    using Step = std::function<std::optional<Progress>()>;
    class Runner;
    struct Piece {
        std::shared_ptr<Runner> runner;
        std::function<void()> deliver;
    };

    void enqueue(Step step, std::function<void()> deliver);
    /// Starts the first piece, and delivers those that are done.
    void advance();

    bool m_usesThreads;
    std::deque<Piece> m_pieces;
    Progress m_progress;
    QTimer m_tick{this};
};

} // namespace hexapawn
