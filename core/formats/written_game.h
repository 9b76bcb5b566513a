#pragma once

#include "core/machine/brain.h"

#include <QCoreApplication>

namespace hexapawn {

/// Games as text, one a line, in their variant's notation. Reading throws `Refusal`.
class WrittenGame {
    Q_DECLARE_TR_FUNCTIONS(WrittenGame)

public:
    static QString write(const Variant& variant, const Game& game);

    /// Reads a game, finished or not, that `machine` can play with the beads that it has.
    static Game readSoFar(const Machine& machine, QStringView line);
    /// Reads a finished game that `brain` can learn next.
    static Game readNext(const Brain& brain, QStringView line);
    /// `brain` after all games in `text`. A refusal reads `line N: cause`.
    static Brain learnAll(Brain brain, QStringView text);

private:
    class Reader;
};

} // namespace hexapawn
