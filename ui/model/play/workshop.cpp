#include "ui/model/play/workshop.h"

namespace hexapawn {

Workshop::Workshop(const Draft& draft, QList<Draft> kept)
    : UndoSteps(draft), m_kept(std::move(kept)) {}

void Workshop::change(const Draft& draft) {
    if (draft == now()) {
        return;
    }
    const bool renames = draft.named({}) == now().named({});
    if (std::exchange(m_isBeingNamed, renames) && renames) {
        now() = draft;
    } else {
        push(draft);
    }
    follow();
}

void Workshop::returned() {
    m_isBeingNamed = false;
    follow();
}

void Workshop::follow() {
    if (m_counted != now().named({})) {
        count();
    }
    emit changed();
}

QList<Draft> Workshop::shelved(QList<Draft> kept, const Draft& game) {
    kept.removeIf([&](const Draft& each) { return each == game || each == game.named({}); });
    kept.prepend(game);
    return kept.mid(0, mostKept);
}

void Workshop::keep() {
    const Draft game = Draft::of(now().variant());
    m_kept = shelved(m_kept, game);
    m_isBeingNamed = false;
    emit wasKept(game);
    emit changed();
}

void Workshop::count() {
    m_counting.cancel();
    m_counted = now().named({});
    try {
        m_counting.add(censusOf(m_counted->variant()), [this](const auto& found) {
            std::visit([this](const auto& each) { setAnswer(each); }, found);
        });
    } catch (const Refusal& fault) {
        setAnswer(fault);
    }
}

void Workshop::setAnswer(Answer answer) {
    m_answer = std::move(answer);
    emit answered();
}

const Variant* Workshop::playable() {
    m_counting.finish();
    const auto* census = std::get_if<Census>(&m_answer);
    return census != nullptr && census->letsBothSidesMove() ? now().variant() : nullptr;
}

} // namespace hexapawn
