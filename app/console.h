#pragma once

// The build chooses a platform/console_*.cpp.

#include <QString>

namespace hexapawn {

enum class Stream : std::uint8_t { Output, Errors };

/// A file or a pipe gets the same bytes on every system. False if the stream takes no more.
bool writeTo(Stream stream, const QByteArray& utf8);

/// Writes a line to the errors. A program that Windows started from a shortcut has no such stream,
/// and waits in a message box instead.
void printOrShowError(const QString& text);

} // namespace hexapawn
