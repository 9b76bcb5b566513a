#include "ui/model/playback/pace.h"

#include "core/analysis/ways.h"

#include <cmath>
#include <set>

namespace hexapawn {

namespace {

struct Timing {
    Sight sight;
    double unfamiliar;
    double familiar;
};

Sight sightOfLesson(const Event& event) {
    if (event.lesson.empty()) {
        return Sight::Ending;
    }
    if (event.brain->setup().rule.changesEveryBox()) {
        return Sight::Reward;
    }
    return event.lesson.back().bead == event.brain->boxMap().beadsPickedIn(event.game).back()
               ? Sight::Blame
               : Sight::EarlierBlame;
}

Timing timingOfEnding(const Event& event) {
    if (event.isFirstWin()) {
        return {Sight::FirstWin, 4200, 4200};
    }
    const Sight sight = sightOfLesson(event);
    return sight == Sight::Blame || sight == Sight::EarlierBlame ? Timing{sight, 2400, 1100}
                                                                 : Timing{sight, 1300, 600};
}

Timing timingOfCut(const Event& event) {
    if (event.hasDials()) {
        return {Sight::Cut, 400, 100};
    }
    const Machine& machine = event.brain->machine();
    return Ways(machine).boxesInReach() < Ways(machine.before(event.lesson)).boxesInReach()
               ? Timing{Sight::Shrinking, 2000, 700}
               : Timing{Sight::Cut, 400, 100};
}

Timing timingOf(const Event& event) {
    switch (event.phase) {
    case Phase::FindBox:
        return {Sight::Turn, 1000, 400};
    case Phase::TurnOver:
        return {Sight::Mirror, 1000, 300};
    case Phase::Shake:
        return {Sight::Turn, 900, 350};
    case Phase::Weigh:
        return {Sight::Scoring, 2600, 1100};
    case Phase::TurnDial:
        return {Sight::Dial, 1900, 800};
    case Phase::Pick:
        return {Sight::Turn, 900, 300};
    case Phase::Move:
        return event.isMachinesMove() ? Timing{Sight::Turn, 800, 400}
                                      : Timing{Sight::Turn, 300, 200};
    case Phase::PutBack:
        return {Sight::Turn, 400, 170};
    case Phase::Ending:
        return timingOfEnding(event);
    case Phase::Learn:
        return event.lesson.size() > 1 ? Timing{Sight::Reward, 1000, 450}
                                       : Timing{sightOfLesson(event), 1600, 750};
    case Phase::Cut:
        return timingOfCut(event);
    case Phase::WaysFall:
        return {Sight::FallingFlags, 1500, 700};
    case Phase::Proof:
        return {Sight::Proof, 3000, 3000};
    default:
        return {Sight::Turn, 0, 0};
    }
}

} // namespace

std::vector<Length> Pace::plan(const Events& events, bool isLegible) {
    const SharedBrain& brain = events.front().brain;
    const bool isSeasoned = std::max(m_gamesSeen, brain ? brain->scoreAgainstPeople().games()
                                                        : 0) >= timesUntilFamiliar;
    std::vector<Length> lengths;
    std::set<Sight> shown;
    for (const Event& event : events) {
        const auto [sight, unfamiliar, familiar] = timingOf(event);
        const int seen = m_timesSeen[sight];
        const bool isInEveryGame = sight == Sight::Turn || sight == Sight::Ending;
        const bool isFamiliar =
            seen >= timesUntilFamiliar || (isSeasoned && (seen > 0 || isInEveryGame));
        lengths.push_back({unfamiliar, isFamiliar ? familiar : unfamiliar});
        if (isLegible && unfamiliar > 0 &&
            (sight != Sight::Turn || event.phase == Phase::FindBox)) {
            shown.insert(sight);
        }
    }
    for (const Sight sight : shown) {
        ++m_timesSeen[sight];
    }
    m_gamesSeen += !shown.empty() && events.back().phase == Phase::Over ? 1 : 0;
    if (isSeasoned) {
        fitIntoGame(events, lengths);
    }
    return lengths;
}

void Pace::fitIntoGame(const Events& events, std::vector<Length>& lengths) {
    // Events that are taken back, or shaken again, give their time back.
    const Event& first = events.front();
    const auto isUndone = [&](const Spent& spent) {
        return first.game.turns() == 0 || spent.turn > first.game.turns() ||
               (spent.turn == first.game.turns() && spent.phase == first.phase);
    };
    m_spent.erase(std::ranges::find_if(m_spent, isUndone), m_spent.end());
    double left = mostMilliseconds;
    for (const Spent& spent : m_spent) {
        left -= spent.milliseconds;
    }
    double wanted = 0;
    for (const Length& length : lengths) {
        wanted += length.paced;
    }
    // Nobody knows yet how long the game will be, so only its last step may take all that is left.
    const double granted = events.back().phase == Phase::Over ? left : left / 3;
    for (std::size_t index = 0; index < events.size(); ++index) {
        double& paced = lengths[index].paced;
        paced = granted < wanted ? std::floor(paced * granted / wanted) : paced;
        if (paced > 0) {
            m_spent.push_back({events[index].game.turns(), events[index].phase, paced});
        }
    }
}

} // namespace hexapawn
