#pragma once

#include <deque>

namespace hexapawn {

/// What Undo and Redo act on.
class Undoable {
public:
    static constexpr std::size_t maxUndoSteps = 1000;

    virtual ~Undoable() = default;

    [[nodiscard]] virtual bool canUndo() const = 0;
    [[nodiscard]] virtual bool canRedo() const = 0;
    virtual void undo() = 0;
    virtual void redo() = 0;
};

/// Whole states, one after another. Undo is an index.
template <typename State>
class UndoSteps : public Undoable {
public:
    [[nodiscard]] bool canUndo() const final { return m_index > 0; }
    [[nodiscard]] bool canRedo() const final { return m_index + 1 < m_steps.size(); }
    void undo() final {
        if (canUndo()) {
            --m_index;
            returned();
        }
    }
    void redo() final {
        if (canRedo()) {
            ++m_index;
            returned();
        }
    }

protected:
    explicit UndoSteps(State first) : m_steps{std::move(first)} {}

    [[nodiscard]] const State& now() const { return m_steps[m_index]; }
    State& now() { return m_steps[m_index]; }

    void startOver(State first) {
        m_steps = {std::move(first)};
        m_index = 0;
    }

    void push(State state) {
        m_steps.erase(m_steps.begin() + static_cast<int>(m_index) + 1, m_steps.end());
        m_steps.push_back(std::move(state));
        if (m_steps.size() > maxUndoSteps + 1) {
            m_steps.pop_front();
        }
        m_index = m_steps.size() - 1;
    }

    /// Undo or Redo has changed `now`.
    virtual void returned() = 0;

private:
    std::deque<State> m_steps;
    std::size_t m_index = 0;
};

} // namespace hexapawn
