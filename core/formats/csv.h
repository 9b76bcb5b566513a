#pragma once

#include "core/machine/brain.h"
#include "core/play/experiment.h"

#include <QByteArray>

#include <functional>

namespace hexapawn {

// Every field is a number or made of our own keywords and moves, so none needs quoting and none
// can be taken for a formula.

/// A row for each game. `goOn` hears how many are done and can cancel, which gives nothing.
std::optional<QByteArray> gamesAsCsv(const Brain& brain, const std::function<bool(int)>& goOn);

/// A row for each experiment and game number.
QByteArray experimentsAsCsv(const std::vector<ExperimentResult>& results);

} // namespace hexapawn
