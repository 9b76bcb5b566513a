#pragma once

#include "core/base/steps.h"
#include "core/play/classroom.h"
#include "core/play/experiment.h"

#include <QLocale>

namespace hexapawn {

enum class CsvStyle : std::uint8_t {
    Commas,
    Semicolons,         ///< With decimal commas, as a German spreadsheet expects.
    SemicolonsAndPoints ///< With decimal points, as a Swiss one does.
};

/// What a spreadsheet expects in that region.
CsvStyle csvStyleIn(const QLocale& region);

/// A row for each game.
Steps<QByteArray> gamesAsCsv(Brain brain, CsvStyle style = CsvStyle::Commas);

/// A row for each experiment and game number.
Steps<QByteArray> experimentsAsCsv(std::vector<ExperimentResult> results,
                                   CsvStyle style = CsvStyle::Commas);

/// A row for each group.
QByteArray groupsAsCsv(const std::vector<Group>& groups);

/// A row for each game of each group. It has a byte order mark, without which a spreadsheet would
/// garble the names.
Steps<QByteArray> classAsCsv(Classroom classroom, CsvStyle style);

} // namespace hexapawn
