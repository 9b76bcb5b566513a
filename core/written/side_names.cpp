#include "core/written/side_names.h"

#include "core/base/refusal.h"
#include "core/game/variant.h"

#include <utility>

namespace hexapawn {

namespace {

Side sideNamed(Meaning name, Side machineSide) {
    if (name == Meaning::Machine || name == Meaning::Player) {
        return name == Meaning::Machine ? machineSide : other(machineSide);
    }
    return name == Meaning::FirstSide ? Side::First : Side::Second;
}

} // namespace

Result Claim::resultWith(Side machineSide) const {
    const Side side = sideNamed(who, machineSide);
    return who == Meaning::Draw ? Result::Draw : winFor(wins ? side : other(side));
}

void SideNames::take(Meaning meaning, QStringView word) {
    if (meaning == Meaning::Draw) {
        takeClaim({Meaning::Draw});
        return;
    }
    if (isSide(meaning)) {
        m_names.push_back({meaning, word});
    }
    (isSide(meaning) ? m_subject : m_verb) = meaning;
    if (m_subject && m_verb) {
        // Nothing is known of the side that a child played.
        m_isDenied = m_isDenied || m_subject == Meaning::Unknown;
        m_isInASentence = true;
        if (!m_isDenied) {
            m_names.pop_back();
        }
        takeClaim({*m_subject, m_verb == Meaning::Wins});
    } else if (m_subject && !bareWinner && !m_isInASentence) {
        bareWinner = Claim{meaning};
    }
}

void SideNames::takeClaim(Claim claim) {
    m_subject.reset();
    m_verb.reset();
    m_isLoose = true;
    if (!m_isDenied) {
        claims.push_back(claim);
    }
    m_isDenied = false;
}

void SideNames::takeUnknownWord(bool keepsWinner) {
    m_subject = Meaning::Unknown;
    m_verb.reset();
    m_isInASentence = true;
    if (!keepsWinner) {
        bareWinner.reset();
    }
}

QString SideNames::checkMover(const Game& game) {
    const auto sideOf = [&](const Name& name) { return sideNamed(name.meaning, m_setup.side); };
    // "Machine second" and "Machine X, player O" tell who plays which side.
    const bool isLoose =
        game.turns() == 0 && (m_isLoose || m_names.size() > 2 ||
                              (m_names.size() == 2 && sideOf(m_names[0]) == sideOf(m_names[1])));
    QString mistake;
    if (const auto wrong = std::ranges::find(m_names, other(game.toMove()), sideOf);
        wrong != m_names.end()) {
        m_hasUnread = m_hasUnread || isLoose;
        mistake = isLoose ? QString() : wrongMover(*wrong, game.turns() + 1);
    }
    m_names.clear();
    m_subject.reset();
    m_verb.reset();
    bareWinner.reset();
    m_isInASentence = false;
    return mistake;
}

QString SideNames::takeMove(const Game& game) {
    ++m_moves;
    if (hasName()) {
        ++m_namedMoves;
        m_namesComeFirst = true;
        m_namesLaterMoves = m_namesLaterMoves || game.turns() > 0;
    }
    return checkMover(game);
}

bool SideNames::canFollowAMove(const Game& game) const {
    return !m_namesComeFirst && m_namedMoves < m_moves && (!game.isOver() || m_namedMoves > 0);
}

QString SideNames::takeAfterMove(Meaning meaning, QStringView word, const Game& game) {
    ++m_namedMoves;
    m_namesLaterMoves = m_namesLaterMoves || game.turns() > 1;
    return sideNamed(meaning, m_setup.side) == game.toMove()
               ? wrongMover({meaning, word}, game.turns())
               : QString();
}

QString SideNames::checkThatAllMovesAreNamed() const {
    return m_namesLaterMoves && m_namedMoves < m_moves
               ? tr("name the side before every move, or only before the first.")
               : QString();
}

bool SideNames::hasUnread(const Game& game) const {
    // One name may be left: a winner without a verb, or the loser in "we beat the machine".
    const bool hasResult = !claims.empty() || (bareWinner && game.isOver() && !game.resigned());
    return m_hasUnread || std::ssize(m_names) > (hasResult ? 1 : 0);
}

QString SideNames::wrongMover(const Name& name, int turn) const {
    if (turn > 1) {
        return tr("turn %1 is given to %2, but it is the other side's turn.")
            .arg(QString::number(turn), inQuotes(name.word));
    }
    if (name.meaning == Meaning::SecondSide) {
        return tr("%1 starts here, but in this machine's games %2 starts.")
            .arg(inQuotes(name.word), inQuotes(m_setup.variant->notation().firstSideName()));
    }
    return name.meaning == Meaning::Machine
               ? tr("the machine starts here, but this machine moves second.")
               : tr("the player starts here, but this machine moves first.");
}

} // namespace hexapawn
