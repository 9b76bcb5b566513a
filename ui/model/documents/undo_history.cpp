#include "ui/model/documents/undo_history.h"

namespace hexapawn {

void UndoHistory::begin(const Change& change) {
    startOver({change.contents});
    emit changed(change.events, Mode::Play);
}

void UndoHistory::commit(const Change& change, Mode mode) {
    push({change.contents, now().file});
    emit changed(change.events, mode);
}

void UndoHistory::amend(const Change& change, Mode mode) {
    now().contents = change.contents;
    emit changed(change.events, mode);
}

void UndoHistory::replace(const Change& change) {
    push({change.contents});
    emit changed(change.events, Mode::Play);
}

void UndoHistory::returned() {
    const auto* played = std::get_if<Session>(&contents());
    emit changed(played != nullptr ? Events{played->atRest()} : Events(), Mode::Play);
}

} // namespace hexapawn
