#pragma once

#include "ui/look/paint/game_art.h"
#include "ui/model/playback/scene.h"

#include <QCoreApplication>

namespace hexapawn {

/// The moves that a scene shows below the dials: those on offer with their scores or, after a
/// loss, those of the game with what they do to the dials.
class MoveCards {
    Q_DECLARE_TR_FUNCTIONS(MoveCards)

public:
    struct Card {
        Diagram diagram;
        Clues clues;
        /// After a loss, 1 for the winner's move and -1 for the machine's; else 0.
        int pull = 0;
        int score = 0;
        bool isHighest = false;
        /// The move that was played or, after a loss, one that threw the game away.
        bool isFramed = false;
    };

    MoveCards() = default;
    /// The scene's brain must have dials.
    explicit MoveCards(const Scene& scene);

    QString title;
    std::vector<Card> cards;
    /// If this dial is turning, the cards are only those that turn it.
    std::optional<Clue> turning;

    [[nodiscard]] QRectF placeOf(int card, const QRectF& room, double em) const;
    /// For someone who cannot see it.
    [[nodiscard]] QString describe(const Card& card) const;
    /// A card with the `lit` clue stands out. `hasSum` is false until the robot has added it up.
    void paint(QPainter& painter, const QRectF& rect, const Card& card, std::optional<Clue> lit,
               bool hasSum, double em) const;

private:
    void addOffered(const Scene& scene);
    void addPulls(const Scene& scene);
    [[nodiscard]] std::vector<Clue> cluesOf(const Card& card) const;
    [[nodiscard]] int numberOf(const Card& card, Clue clue) const {
        return card.pull != 0 ? card.pull : m_dials[clue];
    }
    [[nodiscard]] QString footOf(const Card& card) const;
    void paintClues(QPainter& painter, const QRectF& room, const Card& card, double em) const;

    Setup m_setup;
    Dials m_dials;
};

} // namespace hexapawn
