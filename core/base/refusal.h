#pragma once

#include <QString>

#include <stdexcept>

namespace hexapawn {

/// Input or output that cannot be accepted. The message is plain text for the user, and names the
/// cause and the place.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(const QString& message) : std::runtime_error(message.toStdString()) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
    [[nodiscard]] Refusal at(const QString& place) const {
        return Refusal(place + QStringLiteral(": ") + message());
    }
};

/// Someone else's text for a message: short, and without control characters.
inline QString printable(QStringView text) {
    constexpr int longest = 40;
    QString shown = text.left(longest).toString().simplified();
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control) {
            character = QChar::ReplacementCharacter;
        }
    }
    return text.size() > longest ? shown + u'…' : shown;
}

inline QString inQuotes(QStringView text) {
    return u'"' + printable(text) + u'"';
}

} // namespace hexapawn
