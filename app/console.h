#pragma once

#include <QByteArray>

namespace hexapawn {

enum class Stream : std::uint8_t { Output, Errors };

/// A file or a pipe gets the same bytes on every system. False if the stream takes no more.
bool writeTo(Stream stream, const QByteArray& utf8);

} // namespace hexapawn
