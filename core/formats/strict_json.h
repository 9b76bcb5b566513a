#pragma once

#include "core/base/refusal.h"
#include "core/base/steps.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hexapawn {

/// Reads JSON without what `QJsonDocument` lets pass in silence. Everything throws `Refusal`.
class StrictJson {
    Q_DECLARE_TR_FUNCTIONS(StrictJson)

public:
    /// `text` must start with `{`. Refuses repeated keys and, before they cost memory, deep nesting
    /// and more than `maxEntries` entries.
    static Steps<QJsonObject> parse(QString text, int maxEntries);

    static QJsonObject object(const QJsonValue& value);
    static QJsonArray array(const QJsonValue& value);
    static QString string(const QJsonValue& value);
    static int wholeNumber(const QJsonValue& value, int least, int most);

private:
    static void scan(const QByteArray& json, int maxEntries);
    static QString placeOf(const QByteArray& json, qsizetype offset);
    [[noreturn]] static void refuse(const QJsonValue& value, const QString& expected);
};

/// Reads one member, and puts its key in front of any refusal.
auto member(const QJsonObject& object, const QString& key, auto read) {
    try {
        return read(object.value(key));
    } catch (const Refusal& refusal) {
        throw refusal.at(key);
    }
}

inline auto numberFrom(int least, int most) {
    return [=](const QJsonValue& value) { return StrictJson::wholeNumber(value, least, most); };
}

/// The first lines of each of our files.
inline QByteArray headOf(const QByteArray& format, int version) {
    return "{\n  \"format\": \"" + format + "\",\n  \"version\": " + QByteArray::number(version) +
           ",\n";
}

inline QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace hexapawn
