#include "ui/look/words/dial_captions.h"

#include "ui/look/words/game_report.h"
#include "ui/look/words/names.h"

namespace hexapawn {

Caption DialCaptions::turn() const {
    const BoxMap& map = m_scene.boxMap();
    const Game& game = m_scene.game;
    const bool hasPicked = game.toMove() != m_scene.setup().side;
    const Node& node =
        map.node(map.nodeOf(game.upTo(map.graph(), game.turns() - (hasPicked ? 1 : 0))));
    Caption caption{tr("I play the move with the highest score!"),
                    {},
                    Icon::Dial,
                    Offer::Nothing,
                    GameReport::lastMoveIn(game, m_words)};
    if (node.branches == 1) {
        caption.title = tr("I have only one move.");
    } else if (m_scene.brain->learner().weightOf(node.box) > 1) {
        caption.title = tr("My best scores are equal. Chance decides!");
    }
    return caption;
}

QString DialCaptions::turnOf(Clue clue) const {
    const int turn = m_scene.lesson.turns[clue];
    return (turn > 0 ? tr("“%1” goes up by %2.") : tr("“%1” goes down by %2."))
        .arg(m_words.clueName(clue), QString::number(std::abs(turn)));
}

QString DialCaptions::upshot() const {
    if (!m_scene.game.teaches()) {
        return tr("Learning is paused, so my dials stay.");
    }
    if (m_scene.value() != Value::Loss) {
        return {};
    }
    if (!m_scene.lesson.turnsDials()) {
        return tr("No dial turns. My clues cannot tell why!");
    }
    if (m_scene.phase == Phase::TurnDial) {
        return turnOf(static_cast<Clue>(m_scene.change));
    }
    return m_scene.bringsBackWays() ? tr("Oops, I undid a lesson. Flags came back!")
                                    : tr("Now I will play more like you.");
}

QString DialCaptions::lessonInFull() const {
    QStringList turns;
    for (const Clue clue : m_scene.variant->family().clues()) {
        if (m_scene.lesson.turns[clue] != 0) {
            turns << turnOf(clue);
        }
    }
    return turns.isEmpty() ? tr("My dials stay as they are.") : sentences(turns);
}

Caption DialCaptions::turnedByHand(const DialTurnedByHand& turn) const {
    const std::int64_t ways = m_scene.analysis->ways.toBeatIt();
    Caption caption{
        tr("Just as many ways to beat me."),
        {},
        turn.clue,
        Offer::Nothing,
        tr("“%1” is at %2.")
            .arg(m_words.clueName(turn.clue), Names::withSign(m_scene.brain->dials()[turn.clue]))};
    if (ways == 0) {
        caption.title = tr("These dials make me unbeatable!");
        caption.picture = Icon::Medal;
    } else if (ways != turn.waysBefore) {
        caption.title =
            ways < turn.waysBefore ? tr("Good turn! Flags fell.") : tr("Oops! Flags came back.");
    }
    if (turn.endsTheGame) {
        caption.text = tr("New dials need a new game.");
    }
    return caption;
}

} // namespace hexapawn
