#pragma once

#include <QCoreApplication>
#include <QJsonObject>

namespace hexapawn {

/// Reads JSON without what `QJsonDocument` lets pass in silence. Everything throws `Refusal`.
class StrictJson {
    Q_DECLARE_TR_FUNCTIONS(StrictJson)

public:
    /// `text` must start with `{`. Refuses repeated keys and, before they cost memory, deep nesting
    /// and more than `maxEntries` entries.
    static QJsonObject parse(const QString& text, int maxEntries);

    static QJsonObject object(const QJsonValue& value);
    static QJsonArray array(const QJsonValue& value);
    static QString string(const QJsonValue& value);
    static int wholeNumber(const QJsonValue& value, int least, int most);

private:
    static void scan(const QByteArray& json, int maxEntries);
    static QString placeOf(const QByteArray& json, qsizetype offset);
    [[noreturn]] static void refuse(const QJsonValue& value, const QString& expected);
};

} // namespace hexapawn
