#include "ui/state/controller.h"

namespace hexapawn {

void Controller::push(Step step, const Events& events) {
    m_steps.resize(m_index + 1);
    m_steps.push_back(std::move(step));
    if (m_steps.size() > maxUndoSteps + 1) {
        m_steps.pop_front();
    }
    m_index = m_steps.size() - 1;
    emit changed(events);
}

void Controller::begin(const Outcome& outcome, const QString& file) {
    m_steps = {{outcome.session, std::make_shared<QString>(file)}};
    m_index = 0;
    emit changed(outcome.events);
}

void Controller::commit(const Outcome& outcome) {
    push({outcome.session, m_steps[m_index].file}, outcome.events);
}

void Controller::amend(const Outcome& outcome) {
    m_steps.resize(m_index + 1);
    m_steps.back().session = outcome.session;
    emit changed(outcome.events);
}

void Controller::replace(const Outcome& outcome) {
    push({outcome.session}, outcome.events);
}

void Controller::undo() {
    if (canUndo()) {
        --m_index;
        emit changed({session().atRest()});
    }
}

void Controller::redo() {
    if (canRedo()) {
        ++m_index;
        emit changed({session().atRest()});
    }
}

void Controller::setTeaches(bool teaches) {
    m_teaches = teaches;
    emit teachingChanged();
}

bool Controller::hasUnsavedGames() const {
    const SharedBrain saved = m_savedByFile.value(file());
    if (!saved) {
        return brain().games() > 0;
    }
    return saved->setup() != brain().setup() || saved->history() != brain().history();
}

void Controller::noteSaved(const QString& file) {
    *m_steps[m_index].file = file;
    m_savedByFile[file] = session().brain;
    emit fileChanged();
}

} // namespace hexapawn
