#pragma once

#include "core/proof.h"
#include "ui/state/workspace.h"
#include "ui/widgets/parts_widget.h"

namespace hexapawn {

/// The score, the game's number, and the meter that shows whether the machine can be beaten.
class ScoreCard : public PartsWidget {
    Q_OBJECT

public:
    ScoreCard(Workspace& workspace, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followStage();
    [[nodiscard]] bool showsPause() const;
    [[nodiscard]] QString score() const;
    [[nodiscard]] QString gameNumber() const;
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] QString detail() const;

    Workspace& m_workspace;
    /// The brain that the odds and the outlook were worked out for.
    SharedBrain m_brain;
    Odds m_odds;
    Outlook m_outlook = Outlook::Learning;
};

} // namespace hexapawn
