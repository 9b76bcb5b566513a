#include "core/formats/draft.h"

#include "core/base/refusal.h"
#include "core/formats/keywords.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace hexapawn {

std::optional<Draft> Draft::fromText(const QString& text) {
    const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
    try {
        Draft draft{&Keywords::readFamily(object["game"].toString()), {}};
        for (const GameOption& option : draft.family->allOptions()) {
            if (object.contains(option.key)) {
                draft.choices[option.key] =
                    Keywords::readChoice(option, object[option.key].toString());
            }
        }
        return draft.family->inventions.empty() ? std::nullopt : std::optional(draft);
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

const Variant* Draft::rules() const {
    try {
        return variant()->unnamed();
    } catch (const Refusal&) {
        return nullptr;
    }
}

QString Draft::text() const {
    QJsonObject object{{"game", family->keyword}};
    for (const QString& key : choices.keys()) {
        object[key] = choices[key];
    }
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace hexapawn
