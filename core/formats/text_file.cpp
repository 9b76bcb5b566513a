#include "core/formats/text_file.h"

#include "core/formats/refusal.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <array>
#include <cerrno>

namespace hexapawn {
namespace {

QStringConverter::Encoding encodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    // Our texts are mostly ASCII, so the zero bytes at the start give a wide encoding away.
    std::array<int, 4> zeros{};
    const auto groups = static_cast<int>(std::min<qsizetype>(bytes.size(), 256) / 4);
    for (int index = 0; index < groups * 4; ++index) {
        zeros[index % 4] += bytes[index] == '\0' ? 1 : 0;
    }
    const auto mostlyZero = [&](int place) { return zeros[place] * 2 > groups; };
    if (mostlyZero(1) && mostlyZero(2)) {
        return mostlyZero(0) ? QStringConverter::Utf32BE : QStringConverter::Utf32LE;
    }
    if (mostlyZero(0) || mostlyZero(1)) {
        return mostlyZero(0) ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

/// Qt 6.4 decodes only Latin-1. These are the signs in which Windows-1252 differs and that a word
/// processor puts into a written game.
QString fromWindows1252(const QByteArray& bytes) {
    QString text = QString::fromLatin1(bytes);
    constexpr std::u16string_view from = u"\x85\x91\x92\x93\x94\x95\x96\x97";
    constexpr std::u16string_view to = u"…‘’“”•–—";
    for (std::size_t index = 0; index < from.size(); ++index) {
        text.replace(QChar(from[index]), QChar(to[index]));
    }
    return text;
}

} // namespace

QString TextFile::tooLarge() {
    return tr("the file holds more than 16 MiB of text, which is the limit");
}

QString TextFile::causeOfFailure(int error, const QString& fallback) {
    switch (error) {
    case ENOSPC:
        return tr("the disk is full");
    case EFBIG:
        return tr("the disk is full or allows no file this large");
    case EACCES:
    case EPERM:
    case EROFS:
        return tr("the file or its folder is read-only");
    default:
        return error == 0 ? fallback : qt_error_string(error);
    }
}

QString TextFile::read(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw Refusal(tr("there is no such file"));
    }
    if (info.isDir()) {
        throw Refusal(tr("this is a folder, not a file"));
    }
    // UTF-32 takes the most room for the same text.
    constexpr qint64 mostBytes = (maxBytes + 1) * 4;
    if (info.size() > mostBytes) {
        throw Refusal(tooLarge());
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Refusal(tr("the file cannot be read (%1)").arg(file.errorString()));
    }
    QByteArray bytes; // In pieces, since a pipe has no size.
    for (QByteArray piece; !(piece = file.read(1 << 20)).isEmpty();) {
        if (bytes.append(piece).size() > mostBytes) {
            throw Refusal(tooLarge());
        }
    }
    if (file.error() != QFile::NoError) {
        throw Refusal(tr("the file cannot be read (%1)").arg(file.errorString()));
    }
    return decode(bytes);
}

QString TextFile::decode(const QByteArray& bytes) {
    const auto encoding = encodingOf(bytes);
    QStringDecoder decoder(encoding);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8 &&
        !QStringConverter::encodingForData(bytes)) {
        text = fromWindows1252(bytes);
    }
    if (text.size() > maxBytes || text.toUtf8().size() > maxBytes) {
        throw Refusal(tooLarge());
    }
    if (text.contains(QChar::Null)) {
        throw Refusal(tr("this is another kind of file: it does not hold plain text"));
    }
    return text;
}

void TextFile::makeFolder(const QString& path) {
    errno = 0;
    if (!QDir().mkpath(path)) {
        const int error = errno;
        const QString fallback = tr("the folder cannot be created");
        throw Refusal(error == ENOSPC || error == EACCES || error == EROFS
                          ? causeOfFailure(error, fallback)
                          : fallback);
    }
}

void TextFile::write(const QString& path, const QByteArray& bytes) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile()) {
        throw Refusal(tr("this is a folder or a device, not a file"));
    }
    if (!info.absoluteDir().exists()) {
        throw Refusal(tr("its folder does not exist"));
    }
    if (info.exists() && !info.isWritable()) {
        throw Refusal(causeOfFailure(EACCES, {}));
    }
    // On a full disk commit() alone can report success and put a cut file in the old one's place.
    QSaveFile file(path);
    const auto check = [&](auto step) {
        errno = 0;
        if (!step()) {
            const int error = errno;
            throw Refusal(causeOfFailure(error, file.errorString()));
        }
    };
    check([&] { return file.open(QIODevice::WriteOnly); });
    check([&] { return file.write(bytes) == bytes.size() && file.flush(); });
    check([&] { return file.commit(); });
}

} // namespace hexapawn
