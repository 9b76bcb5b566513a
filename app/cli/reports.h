#pragma once

#include "core/analysis/solution.h"
#include "core/analysis/unbeatability.h"
#include "core/machine/brain.h"
#include "core/play/classroom.h"
#include "core/play/experiment.h"

#include <QJsonObject>

namespace hexapawn {

// Scripts depend on the JSON keys: add to them, but never rename or remove one.
QJsonObject jsonReport(const Brain& brain);
QJsonObject jsonReport(const ExperimentResult& result);
QJsonObject jsonReport(const Solution& solution);
QJsonObject jsonReport(const Puzzle& puzzle);
QJsonObject jsonReport(const std::vector<Group>& groups);

QString textReport(const Brain& brain);
QString textReport(const ExperimentResult& result);
QString textReport(const Solution& solution);
QString textReport(const Puzzle& puzzle);
QString textReport(const std::vector<Group>& groups);

QString describe(Unbeatability unbeatability);
QString summaryOfGames(const Brain& before, const Brain& after);

} // namespace hexapawn
