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

void UndoHistory::begin(const Change& change) {
    m_steps = {{change.contents}};
    m_index = 0;
    emit changed(change.events, Mode::Play);
}

void UndoHistory::commit(const Change& change, Mode mode) {
    push({change.contents, m_steps[m_index].file});
    emit changed(change.events, mode);
}

void UndoHistory::amend(const Change& change, Mode mode) {
    m_steps[m_index].contents = change.contents;
    emit changed(change.events, mode);
}

void UndoHistory::replace(const Change& change) {
    push({change.contents});
    emit changed(change.events, Mode::Play);
}

void UndoHistory::goTo(std::size_t index) {
    m_index = index;
    const auto* played = std::get_if<Session>(&contents());
    emit changed(played != nullptr ? Events{played->atRest()} : Events(), Mode::Play);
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
