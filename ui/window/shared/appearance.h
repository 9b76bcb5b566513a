#pragma once

#include "ui/look/paint/style.h"
#include "ui/model/play/play_model.h"
#include "ui/model/settings/settings.h"

#include <QSize>
#include <QStringList>

/// The application's style, colours and language.
namespace hexapawn::appearance {

/// Call once, after the application object exists.
void install(Style::Pointer pointer = Style::Pointer::Mouse);
void applyTheme(ThemeChoice choice);

/// Less motion, the plain view and the typeface.
void applyPreferences(const Settings& settings, PlayModel& play);
/// Makes menus and dialogs legible from the back of a room; an empty size gives the usual font.
void applyProjectorFont(QSize screen);
/// An empty code follows the system. Gives the code of the language that it took.
QString applyLanguage(const QString& code);
/// English, and every translation that is built in.
QStringList languages();
/// In that language itself.
QString nameOfLanguage(const QString& code);
/// For the first tag, such as `pt-BR`, that can be served: its region's code, else its language's.
QString bestLanguage(const QStringList& wanted, const QStringList& available);

} // namespace hexapawn::appearance
