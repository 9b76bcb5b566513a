#pragma once

#include "core/formats/link.h"
#include "ui/pages/experiments/conclusion.h"
#include "ui/pages/experiments/question.h"

namespace hexapawn {

/// The four things to find out on the way from boxes to today's AI.
class Inquiries {
    Q_DECLARE_TR_FUNCTIONS(Inquiries)

public:
    static constexpr std::array all{Inquiry::TooManyBoxes, Inquiry::Generalising,
                                    Inquiry::OneOpening, Inquiry::NotPerfect};

    static QString nameOf(Inquiry inquiry);
    static void paintEmblem(QPainter& painter, const QRectF& room, Inquiry inquiry);
    static Question questionOf(Inquiry inquiry);
    static Steps<std::shared_ptr<const Discovery>> run(Inquiry inquiry);
};

} // namespace hexapawn
