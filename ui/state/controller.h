#pragma once

#include "core/session.h"

#include <QHash>
#include <QObject>

#include <deque>

namespace hexapawn {

/// Owns the state. Every command commits a whole new session at once; undo is an index.
class Controller : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t maxUndoSteps = 1000;

    [[nodiscard]] const Session& session() const { return m_steps[m_index].session; }
    [[nodiscard]] const Brain& brain() const { return *session().brain; }

    /// Forgets all steps. For the start of the program.
    void begin(const Outcome& outcome, const QString& file);
    /// A new step for the same brain.
    void commit(const Outcome& outcome);
    /// Makes the last step longer instead of adding one.
    void amend(const Outcome& outcome);
    /// A new step with another brain, which belongs to no file until `noteSaved`.
    void replace(const Outcome& outcome);

    [[nodiscard]] bool canUndo() const { return m_index > 0; }
    [[nodiscard]] bool canRedo() const { return m_index + 1 < m_steps.size(); }
    void undo();
    void redo();

    [[nodiscard]] bool teaches() const { return m_teaches; }
    void setTeaches(bool teaches);

    /// The user's own file for this brain, if it has one.
    [[nodiscard]] QString file() const { return *m_steps[m_index].file; }
    [[nodiscard]] bool hasUnsavedGames() const;
    void noteSaved(const QString& file);

signals:
    void changed(const hexapawn::Events& events);
    void teachingChanged();
    void fileChanged();

private:
    struct Step {
        Session session;
        /// Shared by all steps of one brain, so that undoing a move does not undo Save As.
        std::shared_ptr<QString> file = std::make_shared<QString>();
    };

    void push(Step step, const Events& events);

    std::deque<Step> m_steps{Step{}};
    std::size_t m_index = 0;
    bool m_teaches = true;
    QHash<QString, SharedBrain> m_savedByFile;
};

} // namespace hexapawn
