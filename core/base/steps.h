#pragma once

#include <coroutine>
#include <exception>
#include <functional>
#include <optional>
#include <utility>

namespace hexapawn {

/// How far long work has got.
struct Progress {
    /// From 0 to 1.
    double share = 0;
    /// Of games, where someone wants to see them counted.
    int count = 0;

    bool operator==(const Progress&) const = default;
};

/// The result of work that has none.
struct Done {};

/// Long work as a coroutine that stops every few milliseconds with `co_yield Progress{...}`, and
/// ends with `co_return`. Whoever drives it can show progress, use another thread, or drop it.
///
/// The work outlives the call that makes it, so it takes its arguments by value and is never a
/// lambda with captures. To run other steps within it:
///
///     auto reading = read(text);
///     co_yield reading;
///     use(reading.result());
template <typename Result>
class [[nodiscard]] Steps {
public:
    // NOLINTBEGIN(readability-identifier-naming): the language dictates these names.
    struct promise_type {
        // Not an aggregate, or the work's arguments would be put into its members.
        promise_type() = default;

        Progress progress{};
        std::optional<Result> result{};
        std::exception_ptr failure{};
        /// Does a step of the work that this work waits for.
        std::function<bool()> inner{};

        Steps get_return_object() { return Steps(Handle::from_promise(*this)); }
        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(Progress now) {
            progress = now;
            return {};
        }
        template <typename Other>
        std::suspend_always yield_value(Steps<Other>& steps) {
            inner = [this, &steps] {
                const bool goesOn = steps.step();
                progress = steps.progress();
                return goesOn;
            };
            return {};
        }
        void return_value(Result value) { result.emplace(std::move(value)); }
        void unhandled_exception() { failure = std::current_exception(); }
    };
    // NOLINTEND(readability-identifier-naming)

    Steps(Steps&& that) noexcept : m_work(std::exchange(that.m_work, {})) {}
    ~Steps() {
        if (m_work) {
            m_work.destroy();
        }
    }

    /// Does the next step. False once none is left, because the work is done or has failed.
    bool step() {
        std::function<bool()>& inner = m_work.promise().inner;
        while (!m_work.done() && !(inner && inner())) {
            inner = nullptr;
            m_work.resume();
            if (!inner) {
                break;
            }
        }
        return !m_work.done();
    }

    [[nodiscard]] Progress progress() const { return m_work.promise().progress; }

    /// Does all steps that are left, and gives the result away or throws what the work threw.
    Result result() {
        while (step()) {
        }
        if (m_work.promise().failure) {
            std::rethrow_exception(m_work.promise().failure);
        }
        return std::move(m_work.promise().result.value());
    }

private:
    using Handle = std::coroutine_handle<promise_type>;

    explicit Steps(Handle work) : m_work(work) {}

    Handle m_work;
};

} // namespace hexapawn
