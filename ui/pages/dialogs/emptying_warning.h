#pragma once

#include "core/play/trial.h"
#include "ui/model/work/job.h"

#include <QWidget>

class QLabel;

namespace hexapawn {

/// Says that an opponent may empty a machine's first box, as trial runs show, and offers a
/// machine that cannot run empty.
class EmptyingWarning : public QWidget {
    Q_OBJECT

public:
    EmptyingWarning(Brain brain, QWidget* parent);

    /// It shows itself only if there is a risk.
    void check(OpponentKind opponent);

signals:
    void changed();
    void saferMachineChosen(const hexapawn::Setup& setup);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] Setup saferSetup() const;
    void showTrial(const Trial& trial);

    Brain m_brain;
    QLabel* m_risk;
    QLabel* m_remedy;
    Job m_job{this};
};

} // namespace hexapawn
