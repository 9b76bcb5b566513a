#pragma once

#include "core/play/training.h"
#include "ui/model/play/trainer.h"

#include <QDialog>

namespace hexapawn {

class TrainDialog : public QDialog {
    Q_OBJECT

public:
    TrainDialog(const Brain& brain, const TrainingPlan& suggestion, QWidget* parent);

signals:
    void chosen(const hexapawn::TrainingPlan& plan, hexapawn::Showing showing);
    /// In place of one whose first box would run empty.
    void saferMachineChosen(const hexapawn::Setup& setup);

private:
    [[nodiscard]] static QString whyNotUntilUnbeatable(const Brain& brain, bool teaches);
};

} // namespace hexapawn
