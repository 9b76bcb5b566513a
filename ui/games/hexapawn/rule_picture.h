#pragma once

#include "core/games/hexapawn/position.h"
#include "ui/look/paint/drawing.h"

namespace hexapawn::pawns {

/// One rule on a small board, for the guide, the help and the workshop.
struct RulePicture {
    enum class Sign : std::uint8_t { None, Flag, Cross, Draw };

    Position position;
    std::vector<Move> moves{};
    /// Crossed out.
    std::vector<Move> forbidden{};
    /// What could follow: a red arrow for the other side, and a white one for the same side.
    std::vector<Move> threats{};
    std::vector<Move> prospects{};
    /// Of a pawn that has no move.
    std::optional<Square> blocked{};
    Sign sign = Sign::None;
    Square signAt{};

    static RulePicture ofStep(Reach step);
    static RulePicture ofCapture(Reach capture);
    /// A side that could step or capture.
    static RulePicture ofDuty(Options options);
    static RulePicture ofRock(Reach step);
    /// What becomes of a blocked white pawn.
    static RulePicture ofBeingBlocked(WhenBlocked fate);
    // White's ways to win.
    static RulePicture ofFarSide(Reach step);
    static RulePicture ofBlocking(const Options& options);
    static RulePicture ofLastCapture(Reach capture);

    /// As large as `room` allows.
    void paint(QPainter& painter, const QRectF& room, const Theme& theme) const;
    /// Without the top row, in which nothing may stand.
    [[nodiscard]] RulePicture cropped() const;
};

} // namespace hexapawn::pawns
