#include "ui/model/documents/undo_history.h"

namespace hexapawn {

void UndoHistory::push(Step step) {
    m_steps.erase(m_steps.begin() + static_cast<int>(m_index) + 1, m_steps.end());
    m_steps.push_back(std::move(step));
    if (m_steps.size() > maxUndoSteps + 1) {
        m_steps.pop_front();
    }
    m_index = m_steps.size() - 1;
}

void UndoHistory::begin(const Transition& transition) {
    m_steps = {{transition.session}};
    m_index = 0;
    emit changed(transition.events, Mode::Play);
}

void UndoHistory::commit(const Transition& transition, Mode mode) {
    push({transition.session, m_steps[m_index].file});
    emit changed(transition.events, mode);
}

void UndoHistory::amend(const Transition& transition, Mode mode) {
    m_steps[m_index].session = transition.session;
    emit changed(transition.events, mode);
}

void UndoHistory::replace(const Transition& transition) {
    push({transition.session});
    emit changed(transition.events, Mode::Play);
}

void UndoHistory::goTo(std::size_t index) {
    m_index = index;
    emit changed({session().atRest()}, Mode::Play);
}

void UndoHistory::undo() {
    if (canUndo()) {
        goTo(m_index - 1);
    }
}

void UndoHistory::redo() {
    if (canRedo()) {
        goTo(m_index + 1);
    }
}

} // namespace hexapawn
