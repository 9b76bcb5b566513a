#pragma once

#include "core/play/contents.h"
#include "core/play/session.h"
#include "ui/model/playback/scene.h"
#include "ui/model/work/undo_steps.h"

#include <QObject>

namespace hexapawn {

/// New contents, and the events that lead to them.
struct Change {
    Change(const Transition& transition)
        : contents(transition.session), events(transition.events) {}
    Change(Classroom classroom) : contents(std::move(classroom)) {}

    Contents contents;
    /// None for a class.
    Events events;
};

struct UndoStep {
    Contents contents;
    std::shared_ptr<QString> file = std::make_shared<QString>();
};

/// Owns the state of a brain, a duel, a class or a game of two people. Every command commits whole
/// new contents at once.
class UndoHistory : public QObject, public UndoSteps<UndoStep> {
    Q_OBJECT

public:
    /// The path of the user's own file, or empty. All steps between two `replace`s share one, so
    /// that undoing a move does not undo Save As.
    using File = std::shared_ptr<QString>;

    explicit UndoHistory(Contents contents = Session()) : UndoSteps({std::move(contents)}) {}

    [[nodiscard]] const Contents& contents() const { return now().contents; }
    // For those who know what it holds.
    [[nodiscard]] const Session& session() const { return std::get<Session>(contents()); }
    [[nodiscard]] const Brain& brain() const { return *session().brain(); }
    [[nodiscard]] const Classroom& classroom() const { return std::get<Classroom>(contents()); }
    [[nodiscard]] const File& file() const { return now().file; }

    /// Forgets all steps. For the start of the program.
    void begin(const Change& change);
    /// A new step for the same file.
    void commit(const Change& change, Mode mode = Mode::Play);
    /// Makes the last step longer instead of adding one.
    void amend(const Change& change, Mode mode);
    /// A new step with something else, which belongs to no file yet.
    void replace(const Change& change);

signals:
    /// `events` lead to the new contents, and are to be shown in that mode.
    void changed(const hexapawn::Events& events, hexapawn::Mode mode);

private:
    void returned() override;
};

} // namespace hexapawn
