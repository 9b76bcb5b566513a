#pragma once

#include "core/play/classroom.h"
#include "core/play/experiment.h"

namespace hexapawn {

enum class CsvStyle : std::uint8_t {
    Commas,
    Semicolons ///< With decimal commas, as a German spreadsheet expects.
};

/// A row for each game. `goOn` hears how many are done and can cancel, which gives nothing.
std::optional<QByteArray> gamesAsCsv(const Brain& brain, const std::function<bool(int)>& goOn,
                                     CsvStyle style = CsvStyle::Commas);

/// A row for each experiment and game number.
QByteArray experimentsAsCsv(const std::vector<ExperimentResult>& results,
                            CsvStyle style = CsvStyle::Commas);

/// A row for each group.
QByteArray groupsAsCsv(const std::vector<Group>& groups);

/// A row for each game of each group. It has a byte order mark, without which a spreadsheet would
/// garble the names.
QByteArray classAsCsv(const Classroom& classroom, CsvStyle style);

} // namespace hexapawn
