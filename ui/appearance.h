#pragma once

#include "ui/state/preferences.h"

#include <QStringList>

/// The application's style, colours and language.
namespace hexapawn::appearance {

/// Call once, after the application object exists.
void install();
void applyTheme(ThemeChoice choice);
/// An empty code follows the system.
void applyLanguage(const QString& code);
/// English, and every translation that is built in.
QStringList languages();

} // namespace hexapawn::appearance
