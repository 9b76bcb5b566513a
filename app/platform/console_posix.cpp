#include "app/console.h"

#include <cstdio>

namespace hexapawn {

bool writeTo(Stream stream, const QByteArray& utf8) {
    std::FILE* file = stream == Stream::Output ? stdout : stderr;
    const auto size = static_cast<std::size_t>(utf8.size());
    return std::fwrite(utf8.constData(), 1, size, file) == size && std::fflush(file) == 0;
}

void printOrShowError(const QString& text) {
    writeTo(Stream::Errors, text.toUtf8() + '\n');
}

} // namespace hexapawn
