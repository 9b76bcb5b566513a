#pragma once

#include "core/training.h"
#include "ui/text/narrator.h"

namespace hexapawn {

/// Captions that answer what the player did: a wrong attempt, a request, or a run of games.
class Replies {
    Q_DECLARE_TR_FUNCTIONS(Replies)

public:
    static Caption wrongMove(const Scene& scene, MoveFault fault);
    static Caption pickAPawn(const Scene& scene);
    static Caption stuckPawn(const Scene& scene);
    /// `move` is the coach's choice, unless no win is left.
    static Caption hint(const Brain& brain, std::optional<Move> move, double chance);

    static Caption handsOn();
    static Caption wrongBox(const Scene& scene, BoxId picked,
                            const std::vector<Square>& differences);
    static Caption wrongBead(const Scene& scene, BoxId box, std::optional<Marker> picked);

    /// `end` is not set if the user stopped the run.
    static Caption trained(const Training& training, std::optional<TrainingEnd> end);
    static Caption imported(const Brain& before, const Brain& after);

private:
    static Caption gamesLearned(const Brain& brain, const QString& title, int games, int won);
};

} // namespace hexapawn
