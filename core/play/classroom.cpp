#include "core/play/classroom.h"

#include "core/base/refusal.h"

#include <QRegularExpression>

#include <map>

namespace hexapawn {

namespace {

/// The same for all ways in which one name gets typed.
QString spellingOf(const QString& name) {
    const QString folded = name.normalized(QString::NormalizationForm_KC).toCaseFolded();
    return folded.chopped(folded.endsWith(u'.') ? 1 : 0);
}

/// Whether `freeName` could have made `name` of `wanted`.
bool isNamedAfter(const QString& name, const QString& wanted) {
    static const QRegularExpression number(QStringLiteral(" \\([0-9]+\\)$"));
    return spellingOf(name) == spellingOf(wanted) ||
           spellingOf(QString(name).remove(number)) == spellingOf(wanted);
}

} // namespace

int Classroom::games() const {
    int sum = 0;
    for (const Group& group : groups) {
        sum += group.brain->games();
    }
    return sum;
}

std::optional<int> Classroom::indexOf(const QString& name) const {
    const auto found =
        std::ranges::find_if(groups, [wanted = spellingOf(name)](const Group& group) {
            return spellingOf(group.name) == wanted;
        });
    return found == groups.end() ? std::nullopt
                                 : std::optional(static_cast<int>(found - groups.begin()));
}

QString Classroom::freeName(const QString& wanted) const {
    const QString stem = wanted.simplified().isEmpty()
                             ? tr("Group %1").arg(groups.size() + 1)
                             : wanted.simplified().left(Group::longestName);
    QString name = stem;
    for (int number = 2; indexOf(name); ++number) {
        name = stem + " (" + QString::number(number) + u')';
    }
    return name;
}

SharedBrain Classroom::adopted(const SharedBrain& brain) const {
    return groups.empty() || brain->setup().variant == setup.variant
               ? brain
               : std::make_shared<const Brain>(brain->adoptedBy(setup.variant));
}

void Classroom::add(const Group& group) {
    const SharedBrain brain = adopted(group.brain);
    if (!groups.empty() && brain->setup() != setup) {
        throw Refusal(
            tr("this machine is of another kind than those of the class: its game, side, "
               "learner, boxes or rule differ. Edit > New class starts a class for another kind"));
    }
    setup = brain->setup();
    groups.push_back({freeName(group.name), brain});
    checkLimits();
}

Classroom::Receipt Classroom::handIn(const Group& group) {
    const SharedBrain handedIn = adopted(group.brain);
    const Brain& brain = *handedIn;
    const QString name = group.name.isEmpty() ? brain.name() : group.name;
    for (Group& known : groups) {
        const int common = known.brain->gameLog().commonGames(brain.gameLog());
        const bool isWithin = common == brain.games();
        const bool covers = common == known.brain->games();
        // Without a name, only the very same games tell that it is the same group.
        const bool isSameGroup = name.isEmpty()
                                     ? isWithin && covers
                                     : (isWithin || covers) && isNamedAfter(known.name, name);
        if (!isSameGroup || brain.setup() != setup) {
            continue;
        }
        if (isWithin && (!covers || known.brain->handTurns() == brain.handTurns())) {
            return Receipt::Known;
        }
        known.brain = handedIn;
        checkLimits();
        return Receipt::Updated;
    }
    add({name, handedIn});
    return Receipt::Added;
}

int Classroom::findOrAdd(const QString& name) {
    if (const auto index = indexOf(name.simplified().left(Group::longestName))) {
        return *index;
    }
    add({name, std::make_shared<const Brain>(setup)});
    return static_cast<int>(groups.size()) - 1;
}

void Classroom::checkLimits() const {
    if (std::ssize(groups) > maxGroups) {
        throw Refusal(tr("a class holds at most %1 groups").arg(maxGroups));
    }
    if (games() > Brain::maxGames) {
        throw Refusal(tr("a class holds at most 100,000 games in all"));
    }
}

Brain withNotesOf(const Brain& old, const Brain& rewritten) {
    const auto movesOf = [](const Game& game) {
        return std::vector(game.moves().begin(), game.moves().end());
    };
    std::multimap<std::vector<Move>, const Game*> unmatched;
    for (int number = 1; number <= old.games(); ++number) {
        unmatched.emplace(movesOf(old.gameLog().game(number)), &old.gameLog().game(number));
    }
    Brain brain(old.setup(), rewritten.handTurns());
    brain.setName(old.name());
    for (int number = 1; number <= rewritten.games(); ++number) {
        Game game = rewritten.gameLog().game(number);
        if (const auto same = unmatched.lower_bound(movesOf(game));
            same != unmatched.end() && same->first == movesOf(game)) {
            game.setByPerson(same->second->isByPerson());
            game.setHelped(same->second->isHelped());
            unmatched.erase(same);
        }
        brain.record(game);
    }
    return brain.after(brain.games()); // Without the turns of a hand that came after later games.
}

} // namespace hexapawn
