#include "core/formats/keywords.h"

#include <set>

namespace hexapawn {

QStringList Keywords::words(BoxSet /*boxes*/) {
    return {"classic", "folded", "all"};
}

QStringList Keywords::words(Rule /*rule*/) {
    return {"keep-last", "resign", "reward"};
}

QStringList Keywords::words(LearnerKind /*learner*/) {
    return {"boxes", "dials"};
}

QStringList Keywords::words(OpponentKind /*opponent*/) {
    return {"random", "perfect", "coach"};
}

QStringList Keywords::words(Value /*value*/) {
    return {"loss", "draw", "win"};
}

int Keywords::find(const QString& word, const QStringList& choices) {
    const auto index = choices.indexOf(word.trimmed().toLower());
    if (index < 0) {
        throw Refusal(tr("%1 is not one of: %2").arg(inQuotes(word), choices.join(u", ")));
    }
    return static_cast<int>(index);
}

Families Keywords::readFamilies(const QString& words) {
    Families named;
    for (const QString& word : words.split(u',')) {
        named.push_back(&readFamily(word.trimmed()));
    }
    Families all = catalog::families();
    std::erase_if(all,
                  [&](const Family* family) { return std::ranges::count(named, family) == 0; });
    return all;
}

const Family& Keywords::readFamily(const QString& word) {
    QStringList keywords;
    std::ranges::transform(catalog::families(), std::back_inserter(keywords), &Family::keyword);
    return *catalog::families().at(find(word, keywords));
}

QString Keywords::readChoice(const GameOption& option, const QString& word) {
    const QString value = option.normalise != nullptr ? option.normalise(word) : word.trimmed();
    if (option.isNumber() && !option.values.contains(value)) {
        throw Refusal(tr("%1 is not a whole number from %2 to %3")
                          .arg(inQuotes(word), option.values.first(), option.values.last()));
    }
    return option.values.isEmpty() ? value : option.values.at(find(value, option.values));
}

QString Keywords::of(const StartingBeads& beads) {
    QStringList numbers;
    for (const int number : beads.list()) {
        numbers << QString::number(number);
    }
    return numbers.join(u',');
}

StartingBeads Keywords::readStartingBeads(const QString& text) {
    std::vector<int> numbers;
    for (const QString& part : text.split(u',')) {
        numbers.push_back(part.toInt());
    }
    if (std::ranges::min(numbers) < 1 || std::ranges::max(numbers) > Rewards::max ||
        std::ssize(numbers) > maxPickedBeads) {
        throw Refusal(tr("%1 is not a whole number from 1 to 99, or a list of up to 15 of them "
                         "such as 4,3,2,1")
                          .arg(inQuotes(text)));
    }
    return StartingBeads(numbers);
}

Clue Keywords::readClue(const Family& family, const QString& word) {
    return static_cast<Clue>(find(word, family.clueKeywords));
}

Dials Keywords::readDials(const Family& family, const QString& text) {
    Dials dials;
    std::set<Clue> given;
    for (const QString& part : text.split(u',')) {
        const Clue clue = readClue(family, part.section(u'=', 0, 0));
        bool isNumber = false;
        const int value = part.section(u'=', 1).replace(u'−', u'-').toInt(&isNumber);
        if (!isNumber || value < -Dials::limit || value > Dials::limit) {
            throw Refusal(tr("%1 needs a whole number from -9 to 9, as in %2=1")
                              .arg(inQuotes(part), family.clueKeywords[indexOf(clue)]));
        }
        if (!given.insert(clue).second) {
            throw Refusal(
                tr("%1 is given twice").arg(inQuotes(family.clueKeywords[indexOf(clue)])));
        }
        dials.set(clue, value);
    }
    return dials;
}

Side Keywords::readSide(const Variant& variant, const QString& word) {
    const Notation& notation = variant.notation();
    QStringList choices{notation.sideWord(Side::First), notation.sideWord(Side::Second), "first",
                        "second"};
    choices.removeDuplicates();
    return static_cast<Side>(find(word, choices) % 2);
}

QStringList Keywords::partsOf(const Setup& setup) {
    const Notation& notation = setup.variant->notation();
    return QStringList{notation.name(), notation.sideWord(setup.side)} +
           (setup.hasDials() ? QStringList{of(setup.learner)}
                             : QStringList{of(setup.boxes), of(setup.rule.kind())});
}

QString Keywords::of(const Setup& setup) {
    QString text = partsOf(setup).join(u' ');
    if (const auto rewards = setup.rule.rewards()) {
        text += QStringLiteral(" %1/+%2/-%3")
                    .arg(of(rewards->start))
                    .arg(rewards->win)
                    .arg(rewards->loss);
        text +=
            setup.variant->graph().hasDraws() ? "/=" + QString::number(rewards->draw) : QString();
    }
    return text;
}

void Keywords::checkPlayable(const Variant& variant) {
    if (variant.isInvented() && variant.graph().longestGame() < 2) {
        throw Refusal(
            tr("the game is over before both sides have moved, so a machine has nothing to learn"));
    }
}

void Keywords::check(const Setup& setup) {
    checkPlayable(*setup.variant);
    if (setup.boxes == BoxSet::Classic && !setup.allowsClassicBoxes()) {
        throw Refusal(
            tr("the classic 24 boxes are only for Black on 3x3 in Hexapawn: choose folded or all"));
    }
}

} // namespace hexapawn
