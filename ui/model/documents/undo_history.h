#pragma once

#include "core/play/session.h"
#include "ui/model/playback/scene.h"

#include <QObject>

#include <deque>

namespace hexapawn {

/// Owns the state. Every command commits a whole new session at once; undo is an index.
class UndoHistory : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t maxUndoSteps = 1000;

    [[nodiscard]] const Session& session() const { return m_steps[m_index].session; }
    [[nodiscard]] const Brain& brain() const { return *session().brain(); }

    /// Forgets all steps. For the start of the program.
    void begin(const Transition& transition);
    /// A new step for the same brain.
    void commit(const Transition& transition, Mode mode = Mode::Play);
    /// Makes the last step longer instead of adding one.
    void amend(const Transition& transition, Mode mode);
    /// A new step with another brain, which belongs to no file yet.
    void replace(const Transition& transition);

    [[nodiscard]] bool canUndo() const { return m_index > 0; }
    [[nodiscard]] bool canRedo() const { return m_index + 1 < m_steps.size(); }
    void undo();
    void redo();

    /// The user's own file for this brain, if it has one.
    [[nodiscard]] QString file() const { return *m_steps[m_index].file; }
    void setFile(const QString& file) { *m_steps[m_index].file = file; }

signals:
    /// `events` lead to the new session, and are to be shown in that mode.
    void changed(const hexapawn::Events& events, hexapawn::Mode mode);

private:
    struct Step {
        Session session{};
        /// Shared by all steps of one brain, so that undoing a move does not undo Save As.
        std::shared_ptr<QString> file = std::make_shared<QString>();
    };

    void push(Step step);
    void goTo(std::size_t index);

    std::deque<Step> m_steps{Step{Session()}};
    std::size_t m_index = 0;
};

} // namespace hexapawn
