#pragma once

#include "core/base/steps.h"
#include "core/machine/machine.h"
#include "ui/pages/kit/kit_pages.h"

namespace hexapawn {

/// The kit's pages that stand for the boxes.
class Labels {
    Q_DECLARE_TR_FUNCTIONS(Labels)

public:
    /// To stick on matchboxes. `size` is in millimetres.
    static Steps<Done> printLabels(KitPages& pages, const Machine& machine, QSize size);
    /// For those who have no matchboxes.
    static Steps<Done> printCards(KitPages& pages, const Machine& machine);

    /// In place of counters.
    static bool cardsUseADie(const Machine& machine);

private:
    enum class Kind : std::uint8_t { Label, Card, CardForADie };

    static void printLabel(KitPages& pages, const QRectF& rect, const Machine& machine, BoxId box,
                           Kind kind);
};

} // namespace hexapawn
