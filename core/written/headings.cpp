#include "core/written/headings.h"

#include "core/base/lines.h"
#include "core/game/vocabulary.h"

#include <array>

namespace hexapawn {

bool isExample(QStringView record) {
    takeWhile(record, isGap);
    const bool isRuler = record.startsWith(u"0 ") &&
                         record.left(100).toString().simplified().startsWith(u"0 10 20 30 40 50");
    return isRuler ||
           std::ranges::any_of(
               std::array{u"e.g.", u"z.B.", u"z. B.", u"p. ex.", u"p.ex.", u"p. ej.", u"p.ej."},
               [&](QStringView mark) { return record.startsWith(mark, Qt::CaseInsensitive); });
}

bool looksLikeAName(QStringView text) {
    constexpr int mostWords = 3;
    if (text.isEmpty() || !(text[0].isLetter() || text[0] == QChar::ReplacementCharacter)) {
        return false;
    }
    for (int words = 0;
         takeWhile(text, [](QChar sign) { return !sign.isLetter(); }), !text.isEmpty(); ++words) {
        const bool isArticle = std::ranges::any_of(
            std::array{u"the ", u"die ", u"les ", u"las ", u"los "},
            [&](QStringView article) { return text.startsWith(article, Qt::CaseInsensitive); });
        if (const Meaning meaning = takeWord(text);
            words == mostWords ||
            (meaning > Meaning::Against && meaning < Meaning::Blue && !isArticle)) {
            return false;
        }
    }
    return true;
}

QStringView withoutPadding(QStringView record) {
    const auto isPadding = [](QChar sign) {
        return sign.isSpace() || QStringView(u",;:\"").contains(sign);
    };
    takeWhile(record, isPadding);
    while (!record.isEmpty() && isPadding(record.back())) {
        record.chop(1);
    }
    return record;
}

} // namespace hexapawn
