#pragma once

#include "ui/look/views/parts_widget.h"
#include "ui/model/playback/remark.h"

#include <QPainter>

namespace hexapawn {

/// All that the big board shows. It needs no machine, so two people can play on it too.
struct BoardState {
    /// A bead's move; without a marker, a hint or a hopeless opening.
    struct Arrow {
        Move move{};
        std::optional<Marker> marker{};
        bool isLost = false;
        double opacity = 1;

        bool operator==(const Arrow&) const = default;
    };

    const Variant* variant = nullptr;
    Side bottom = Side::First;
    /// While `lastMove` is being made, the one before it.
    PositionId position{};
    std::optional<Move> lastMove{};
    /// Of `lastMove`, from 0 to 1.
    double progress = 1;
    std::vector<Arrow> arrows{};
    /// The guide's hand shows how to make it.
    std::optional<Move> pointedAt{};
    /// Where the board differs from this, it is marked.
    std::optional<PositionId> comparedWith{};
    /// Why the game is over, and whether the winner has earned a flag.
    bool showsEnding = false;
    bool showsFlag = false;
    bool showsSecret = false;
    bool takesMoves = false;

    [[nodiscard]] Side toMove() const { return variant->graph().toMove(position); }
    [[nodiscard]] std::optional<Move> moveInFlight() const {
        return progress < 1 ? lastMove : std::nullopt;
    }

    bool operator==(const BoardState&) const = default;
};

/// What the player is doing on the board. A spot is a square or a stick, by its index.
struct Hand {
    std::optional<int> picked{};
    std::optional<QPointF> draggedTo{};
    std::optional<int> hovered{};
    /// The fewest pixels that it can hit; 0 for a mouse.
    int leastTarget = 0;

    void letGo() { *this = {.leastTarget = leastTarget}; }
    bool operator==(const Hand&) const = default;
};

struct SpotButton {
    int spot = 0;
    QRectF rect;
};

/// What comes of choosing a spot.
struct Attempt {
    std::optional<int> picked{};
    std::optional<Move> move{};
    std::optional<Caption> objection{};
};

/// How one variant's big board is painted, and how clicks and keys become moves. It keeps no state.
class GameBoard {
public:
    virtual ~GameBoard() = default;

    [[nodiscard]] virtual int spotCount() const = 0;
    [[nodiscard]] virtual Part spot(const BoardState& state, const QRectF& room, const Hand& hand,
                                    int index) const = 0;
    /// Where spots are too small for the hand, a game can offer larger buttons for them.
    [[nodiscard]] virtual std::vector<SpotButton>
    buttons(const BoardState& /*state*/, const QRectF& /*room*/, const Hand& /*hand*/) const {
        return {};
    }
    /// Where a hand takes hold to make the last move, and where it lets go.
    [[nodiscard]] virtual std::pair<int, int> spotsOfLastMove(const BoardState& state) const = 0;

    /// Where the keyboard starts.
    [[nodiscard]] virtual int firstSpot(Side bottom) const = 0;
    /// Where it goes in a new position, unless it stays.
    [[nodiscard]] virtual std::optional<int> nextSpot(const BoardState& /*state*/) const {
        return std::nullopt;
    }
    /// `keys` are the last two that were typed. `attempt` must object to a negative spot.
    [[nodiscard]] virtual std::optional<int> spotTyped(const BoardState& state,
                                                       QStringView keys) const = 0;
    [[nodiscard]] virtual Attempt attempt(const BoardState& state, const Hand& hand,
                                          int index) const = 0;

    virtual void paint(QPainter& painter, const QRectF& room, const BoardState& state,
                       const Hand& hand) const = 0;
};

} // namespace hexapawn
