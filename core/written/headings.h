#pragma once

#include <QStringView>

namespace hexapawn {

/// The lines of the kit's sheet that look like games: the example's row, and the ruler.
bool isExample(QStringView record);
/// As opposed to a remark, such as "Mia won" or "took out red".
bool looksLikeAName(QStringView text);
/// Without a spreadsheet's empty cells.
QStringView withoutPadding(QStringView record);

} // namespace hexapawn
