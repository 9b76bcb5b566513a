#include "ui/look/words/onlooker_captions.h"

#include "ui/look/words/game_report.h"
#include "ui/look/words/names.h"

namespace hexapawn {

Caption OnlookerCaptions::result() const {
    const Game& game = m_scene.game;
    const QString ending =
        game.resigned() ? tr("The other's box is empty.") : m_words.endingAt(game.position());
    if (game.valueFor(Side::First) == Value::Draw) {
        return {tr("A draw"), ending, Icon::Check};
    }
    const Side winner = game.valueFor(Side::First) == Value::Win ? Side::First : Side::Second;
    return {tr("%1 wins!").arg(m_words.sideName(winner)), ending, winner};
}

Caption OnlookerCaptions::onPeople() const {
    const Side mover = m_scene.game.toMove();
    Caption caption{tr("%1 to move").arg(m_words.sideName(mover)),
                    m_words.phrase(Phrase::HowToMove), mover};
    if (m_scene.game.isOver()) {
        caption = result();
        caption.offer = Offer::PlayAgain;
    }
    caption.spoken = GameReport::lastMoveIn(m_scene.game, m_words);
    return caption;
}

Caption OnlookerCaptions::onMachines() const {
    if (m_scene.mode == Mode::Play) {
        Caption caption = verdict();
        caption.spoken = score().games() > 0 ? scoreInWords() : QString();
        return caption;
    }
    const QString actor = m_words.sideName(m_scene.setup().side);
    if (m_scene.phase == Phase::Ready) {
        return {tr("Two machines teach each other."), {}, Icon::Train};
    }
    if (!m_scene.showsResult()) {
        return {(m_scene.hasDials() ? tr("%1 adds up its dials.")
                                    : tr("%1 finds its box and picks a bead."))
                    .arg(actor),
                {},
                m_scene.setup().side,
                Offer::Nothing,
                GameReport(m_scene, m_words).machinesMove()};
    }
    Caption caption = result();
    if (m_scene.phase == Phase::Over) {
        caption.spoken = scoreInWords();
    } else if (m_scene.lesson.turnsDials()) {
        caption.text = tr("%1 turns its dials.").arg(actor);
    } else if (!m_scene.lesson.empty()) {
        caption.text =
            (m_scene.lesson[0].amount < 0 ? tr("%1 loses what it drew.") : tr("%1 gains beads."))
                .arg(actor);
    }
    return caption;
}

Caption OnlookerCaptions::verdict() const {
    for (const SharedBrain& brain : {m_scene.brain, m_scene.partner.brain}) {
        if (const auto reason = brain->cannotPlay()) {
            return {tr("%1 cannot go on.").arg(m_words.sideName(brain->setup().side)),
                    explain(*reason), Icon::Stop};
        }
    }
    const bool hasDials = m_scene.hasDials() || m_scene.partner.brain->setup().hasDials();
    if (isSettled(*m_scene.brain, *m_scene.partner.brain)) {
        return {tr("They have settled."),
                hasDials ? tr("No game between them can teach anything.")
                         : tr("No game between them can change a bead."),
                Icon::Check};
    }
    if (score().games() == 0) {
        return {tr("Ready for a duel."), tr("Press Watch!"), Icon::Train};
    }
    return {tr("They are still learning."),
            hasDials ? tr("A game can still teach something.")
                     : tr("A game can still change a bead."),
            Icon::Train};
}

QString OnlookerCaptions::drawsIn(const Score& score) {
    return score.draws > 0 ? ", " + tr("%Ln drawn", nullptr, score.draws) : QString();
}

QString OnlookerCaptions::lesson() const {
    const Score first = score();
    if (first.games() == 0) {
        return tr("Two machines teach each other. Which will learn to win?");
    }
    const Result perfect = m_scene.variant->graph().result(PositionId::Start);
    if (perfect == Result::Draw) {
        return tr("Every win here is the other's mistake: played well, this game is a draw.");
    }
    const Side winner = perfect == Result::FirstWins ? Side::First : Side::Second;
    const int lead = (winner == Side::First ? 1 : -1) * (first.wins - first.losses);
    return (lead > 0 ? tr("%1 gets no better, because %2 has a winning answer to every move.")
                     : tr("%1 keeps up only until %2 has learned the winning answers."))
        .arg(m_words.sideName(other(winner)), m_words.sideName(winner));
}

QString OnlookerCaptions::scoreInWords() const {
    const Score first = score();
    return tr("Games won: %1 %2, %3 %4")
               .arg(m_words.sideName(Side::First), Names::number(first.wins),
                    m_words.sideName(Side::Second), Names::number(first.losses)) +
           drawsIn(first) + u'.';
}

} // namespace hexapawn
