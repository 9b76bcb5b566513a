#pragma once

#include <QStringView>

namespace hexapawn {

/// The row that the kit's sheet has above the games.
bool isExample(QStringView record);
/// As opposed to a remark, such as "Mia won" or "took out red".
bool looksLikeAName(QStringView text);
/// Without a spreadsheet's empty cells.
QStringView withoutPadding(QStringView record);

} // namespace hexapawn
