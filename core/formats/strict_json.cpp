#include "core/formats/strict_json.h"

#include "core/base/lines.h"
#include "core/base/refusal.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSet>

#include <cmath>

namespace hexapawn {
namespace {

/// The offset of the closing quote, or beyond the end if there is none.
qsizetype endOfString(const QByteArray& json, qsizetype openingQuote) {
    qsizetype offset = openingQuote + 1;
    while (offset < json.size() && json[offset] != '"') {
        offset += json[offset] == '\\' ? 2 : 1;
    }
    return offset;
}

QString unescaped(const QByteArray& literal) {
    return literal.contains('\\') ? QJsonDocument::fromJson('[' + literal + ']')[0].toString()
                                  : QString::fromUtf8(literal.mid(1, literal.size() - 2));
}

} // namespace

QString StrictJson::placeOf(const QByteArray& json, qsizetype offset) {
    // With a character added, so that the place lies in the last line even if that is empty.
    const QString upToPlace = QString::fromUtf8(json.left(offset)) + u'.';
    int lines = 0;
    qsizetype column = 0;
    for (QStringView rest = upToPlace; !rest.isEmpty(); ++lines) {
        column = takeLine(rest).size();
    }
    return tr("line %1, column %2").arg(lines).arg(column);
}

void StrictJson::scan(const QByteArray& json, int maxEntries) {
    constexpr int deepest = 1024; // As in QJsonDocument.
    std::vector<QSet<QString>> openKeys;
    qsizetype stringStart = 0;
    qsizetype stringEnd = 0;
    int entries = 0;
    for (qsizetype offset = 0; offset < json.size(); ++offset) {
        const char character = json[offset];
        if (character == '"') {
            stringStart = offset;
            offset = endOfString(json, offset);
            stringEnd = offset + 1;
        } else if (character == '{' || character == '[') {
            if (std::ssize(openKeys) == deepest) {
                throw Refusal(tr("the brackets are nested more than %1 deep").arg(deepest))
                    .at(placeOf(json, offset));
            }
            openKeys.emplace_back();
        } else if ((character == '}' || character == ']') && !openKeys.empty()) {
            openKeys.pop_back();
        } else if (character == ':' && !openKeys.empty() && stringEnd > stringStart) {
            const QString key = unescaped(json.mid(stringStart, stringEnd - stringStart));
            if (openKeys.back().contains(key)) {
                throw Refusal(tr("%1 stands twice").arg(inQuotes(key)))
                    .at(placeOf(json, stringStart));
            }
            openKeys.back().insert(key);
            stringEnd = stringStart;
        }
        if ((character == ',' || character == '[' || character == '{') && ++entries > maxEntries) {
            throw Refusal(tr("the file has more than %L1 entries, which no brain needs; the limit "
                             "is 100,000 games")
                              .arg(maxEntries));
        }
    }
    if (!openKeys.empty() && !json.trimmed().endsWith("\n}")) {
        throw Refusal(tr("the file is cut short")).at(placeOf(json, json.size()));
    }
}

Steps<QJsonObject> StrictJson::parse(QString text, int maxEntries) {
    const QByteArray json = std::exchange(text, {}).toUtf8();
    co_yield Progress();
    scan(json, maxEntries);
    co_yield Progress();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Refusal(tr("this is not valid JSON (%1)").arg(error.errorString()))
            .at(placeOf(json, error.offset));
    }
    co_return document.object();
}

void StrictJson::refuse(const QJsonValue& value, const QString& expected) {
    if (value.isUndefined()) {
        throw Refusal(tr("this entry is missing"));
    }
    const QString inBrackets =
        QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
    const QString shown = inBrackets.mid(1, inBrackets.size() - 2);
    throw Refusal(
        tr("%1 is not %2").arg(shown.size() > 40 ? shown.left(40) + u'…' : shown, expected));
}

QJsonObject StrictJson::object(const QJsonValue& value) {
    if (!value.isObject()) {
        refuse(value, tr("an object in braces"));
    }
    return value.toObject();
}

QJsonArray StrictJson::array(const QJsonValue& value) {
    if (!value.isArray()) {
        refuse(value, tr("a list in brackets"));
    }
    return value.toArray();
}

QString StrictJson::string(const QJsonValue& value) {
    if (!value.isString()) {
        refuse(value, tr("a text in quotes"));
    }
    return value.toString();
}

int StrictJson::wholeNumber(const QJsonValue& value, int least, int most) {
    const double number = value.toDouble();
    if (!value.isDouble() || number != std::floor(number) || number < least || number > most) {
        refuse(value, tr("a whole number from %1 to %2").arg(least).arg(most));
    }
    return static_cast<int>(number);
}

} // namespace hexapawn
