#pragma once

#include <QAccessibleInterface>
#include <QJsonObject>

namespace hexapawn {

/// An accessible object in the web's terms: its role, text, place and ARIA attributes.
QJsonObject ariaOf(QAccessibleInterface& object);
/// Whether the web's element stands for all that is inside the object.
bool isWholeInAria(QAccessibleInterface& object);

} // namespace hexapawn
