#include "core/formats/text.h"

#include <QStringDecoder>

namespace hexapawn {

QString Text::tooLarge() {
    return tr("the file holds more than 16 MiB of text, which is the limit");
}

QString Text::decode(const QByteArray& bytes) {
    // Both .xlsx and .ods are ZIP files, which hold the names of their parts unpacked.
    if (bytes.startsWith("PK\3\4") && (bytes.contains("xl/") || bytes.contains(".spreadsheet"))) {
        throw Refusal(tr("this is a spreadsheet's own kind of file. Copy its cells and paste them, "
                         "or save it as CSV UTF-8"));
    }
    QString text = QStringDecoder(
        QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8))(bytes);
    // A run of zeros is a hole that a crash has left, or no text at all. Single ones mean nothing.
    if (text.contains(QChar::Null) && text.contains(QString(8, QChar::Null))) {
        throw Refusal(tr("this is another kind of file: it does not hold plain text"));
    }
    text.remove(QChar::Null);
    constexpr int mostBytesEach = 3; // So only a long text needs converting to be measured.
    if (text.size() > maxBytes ||
        (text.size() > maxBytes / mostBytesEach && text.toUtf8().size() > maxBytes)) {
        throw Refusal(tooLarge());
    }
    return text;
}

} // namespace hexapawn
