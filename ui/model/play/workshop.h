#pragma once

#include "core/analysis/census.h"
#include "core/formats/draft.h"
#include "ui/model/work/job.h"
#include "ui/model/work/undo_steps.h"

namespace hexapawn {

/// The game that is being invented, what is known about it, and those invented before.
class Workshop : public QObject, public UndoSteps<Draft> {
    Q_OBJECT

public:
    static constexpr int mostKept = 24;

    /// Nothing before the first count. A plain `Refusal` says why the draft is no game.
    using Answer = std::variant<std::monostate, Census, TooLarge, Refusal>;

    Workshop(const Draft& draft, QList<Draft> kept);

    /// `kept` with that game in front, in place of any earlier copy.
    static QList<Draft> shelved(QList<Draft> kept, const Draft& game);

    [[nodiscard]] const Draft& draft() const { return now(); }
    /// While it is counting, that of the draft before.
    [[nodiscard]] const Answer& answer() const { return m_answer; }
    [[nodiscard]] bool isCounting() const { return m_counting.isRunning(); }
    /// Newest first.
    [[nodiscard]] const QList<Draft>& kept() const { return m_kept; }

    /// One step for Undo; so is a name that is typed in one go.
    void change(const Draft& draft);
    /// Puts the draft first among those that are kept. It must be a game.
    void keep();
    /// Starts afresh, also if the draft is the same.
    void count();
    /// Waits for the count. Null unless a machine can play the draft.
    const Variant* playable();

signals:
    void changed();
    void answered();
    void wasKept(const hexapawn::Draft& game);

private:
    void returned() override;
    void follow();
    void setAnswer(Answer answer);

    QList<Draft> m_kept;
    std::optional<Draft> m_counted;
    Answer m_answer;
    bool m_isBeingNamed = false;
    Job m_counting;
};

} // namespace hexapawn
