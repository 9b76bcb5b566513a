#pragma once

#include "core/machine/brain.h"

#include <QCoreApplication>

namespace hexapawn {

/// One game as a line of text, in its variant's notation.
class WrittenGame {
    Q_DECLARE_TR_FUNCTIONS(WrittenGame)

public:
    /// A legal game as one machine's boxes play it.
    struct Fit {
        /// In a symmetric position a legal move may share the arrow of its image. From there on,
        /// this is that image.
        Game game{};
        /// Why the beads do not allow it, if they do not.
        QString objection{};
        std::optional<Bead> goneBead{};
    };

    static QString write(const Setup& setup, const Game& game);
    static Fit fit(const Learner& machine, const Game& asWritten);
    static QString whyUnfinished(const Game& game);

    /// Reads a game, finished or not, that `machine` can play. Throws `Refusal`.
    static Game readSoFar(const Learner& machine, QStringView line);
    /// Reads a finished game that `brain` can learn next. Throws `Refusal`.
    static Game readNext(const Brain& brain, QStringView line);
};

} // namespace hexapawn
