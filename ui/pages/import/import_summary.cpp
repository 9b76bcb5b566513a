#include "ui/pages/import/import_summary.h"

#include "ui/look/words/game_report.h"

namespace hexapawn {

QString ImportSummary::of(const Import& import) {
    int leftOut = 0;
    int skipped = 0;
    for (const auto& entries : import.entries) {
        for (const Entry& entry : entries) {
            leftOut += entry.leftOut == Entry::LeftOut::Game ? 1 : 0;
            skipped += entry.verdict == Entry::Verdict::Skipped && !entry.startsGroup &&
                               entry.leftOut == Entry::LeftOut::Nothing
                           ? 1
                           : 0;
        }
    }
    const int mistakes = import.mistakes();
    const bool hasNoGame = mistakes + leftOut + import.count(Entry::Verdict::Game) == 0;
    return sentences(
        {mistakes > 0 ? tr("%Ln game(s) to mend or leave out.", nullptr, mistakes) : QString(),
         import.notes() > 0 ? tr("%Ln game(s) with a note.", nullptr, import.notes()) : QString(),
         leftOut > 0 ? tr("%Ln game(s) left out.", nullptr, leftOut) : QString(),
         skipped > 0 ? tr("%Ln line(s) without a game skipped.", nullptr, skipped) : QString(),
         hasNoGame ? import.result.setup.variant->notation().howToWriteMoves() : QString()});
}

} // namespace hexapawn
