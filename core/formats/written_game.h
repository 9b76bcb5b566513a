#pragma once

#include "core/brain.h"

#include <QCoreApplication>

namespace hexapawn {

/// Games as text, one a line: `a1-a2 b3-b2 c1-c2`. Reading throws `Refusal`.
class WrittenGame {
    Q_DECLARE_TR_FUNCTIONS(WrittenGame)

public:
    static QString write(const PlayTable& table, const Game& game);

    /// Reads a game, finished or not, that `machine` can play with the beads that it has.
    static Game readSoFar(const Machine& machine, QStringView line);
    /// Reads a finished game and teaches it to `brain`.
    static void learn(Brain& brain, QStringView line);
    /// `brain` after all games in `text`. A refusal reads `line N: cause`.
    static Brain learnAll(Brain brain, const QString& text);

private:
    class Scanner;
    /// A move, and how it was typed.
    struct Written {
        Move move;
        QStringView text;
    };

    static void play(const Machine& machine, Game& game, const Written& written, bool& inMirror);
    static void resign(const Machine& machine, Game& game);
};

} // namespace hexapawn
