#pragma once

#include "core/play/contents.h"
#include "core/play/session.h"
#include "ui/model/playback/scene.h"

#include <QObject>

#include <deque>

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

/// Owns the state of a brain, a duel, a class or a game of two people. Every command commits whole
/// new contents at once; undo is an index.
class UndoHistory : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t maxUndoSteps = 1000;

    /// The path of the user's own file, or empty. All steps between two `replace`s share one, so
    /// that undoing a move does not undo Save As.
    using File = std::shared_ptr<QString>;

    explicit UndoHistory(Contents contents = Session()) : m_steps{{std::move(contents)}} {}

    [[nodiscard]] const Contents& contents() const { return m_steps[m_index].contents; }
    // For those who know what it holds.
    [[nodiscard]] const Session& session() const { return std::get<Session>(contents()); }
    [[nodiscard]] const Brain& brain() const { return *session().brain(); }
    [[nodiscard]] const Classroom& classroom() const { return std::get<Classroom>(contents()); }
    [[nodiscard]] const File& file() const { return m_steps[m_index].file; }

    /// Forgets all steps. For the start of the program.
    void begin(const Change& change);
    /// A new step for the same file.
    void commit(const Change& change, Mode mode = Mode::Play);
    /// Makes the last step longer instead of adding one.
    void amend(const Change& change, Mode mode);
    /// A new step with something else, which belongs to no file yet.
    void replace(const Change& change);

    [[nodiscard]] bool canUndo() const { return m_index > 0; }
    [[nodiscard]] bool canRedo() const { return m_index + 1 < m_steps.size(); }
    void undo();
    void redo();

signals:
    /// `events` lead to the new contents, and are to be shown in that mode.
    void changed(const hexapawn::Events& events, hexapawn::Mode mode);

private:
    struct Step {
        Contents contents;
        File file = std::make_shared<QString>();
    };

    void push(Step step);
    void goTo(std::size_t index);

    std::deque<Step> m_steps;
    std::size_t m_index = 0;
};

} // namespace hexapawn
