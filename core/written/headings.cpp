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
    // French and Spanish words are parts of names elsewhere, as in "Tour de France". They rule a
    // name out only where nothing else stands beside them.
    bool hasForeignWord = false;
    bool hasOtherWord = false;
    for (int words = 0;
         takeWhile(text, [](QChar sign) { return !sign.isLetter(); }), !text.isEmpty(); ++words) {
        const bool isArticle = text.startsWith(u"the ", Qt::CaseInsensitive) ||
                               text.startsWith(u"die ", Qt::CaseInsensitive);
        const bool isForeign = startsInFrenchOrSpanish(text);
        const Meaning meaning = takeWord(text);
        const bool isOfGames = meaning > Meaning::Against && meaning < Meaning::Blue && !isArticle;
        if (words == mostWords || (isOfGames && !isForeign)) {
            return false;
        }
        (isOfGames ? hasForeignWord : hasOtherWord) = true;
    }
    return hasOtherWord || !hasForeignWord;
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
