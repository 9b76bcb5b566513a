#include "core/formats/keywords.h"

namespace hexapawn {

QStringList Keywords::words(BoxSet /*boxes*/) {
    return {"classic", "folded", "all"};
}

QStringList Keywords::words(Rule /*rule*/) {
    return {"keep-last", "resign", "reward"};
}

QStringList Keywords::words(OpponentKind /*opponent*/) {
    return {"random", "perfect", "coach"};
}

int Keywords::find(const QString& word, const QStringList& choices) {
    const auto index = choices.indexOf(word.trimmed().toLower());
    if (index < 0) {
        throw Refusal(tr("%1 is not one of: %2").arg(inQuotes(word), choices.join(u", ")));
    }
    return static_cast<int>(index);
}

Side Keywords::readSide(const Variant& variant, const QString& word) {
    const Notation& notation = variant.notation();
    return static_cast<Side>(
        find(word, {notation.sideWord(Side::First), notation.sideWord(Side::Second)}));
}

QStringList Keywords::partsOf(const Setup& setup) {
    const Notation& notation = setup.variant->notation();
    return {notation.name(), notation.sideWord(setup.side), of(setup.boxes), of(setup.rule.kind())};
}

QString Keywords::of(const Setup& setup) {
    QString text = partsOf(setup).join(u' ');
    if (const auto rewards = setup.rule.rewards()) {
        text +=
            QStringLiteral(" %1/+%2/-%3").arg(rewards->start).arg(rewards->win).arg(rewards->loss);
    }
    return text;
}

void Keywords::check(const Setup& setup) {
    if (setup.boxes == BoxSet::Classic && !setup.allowsClassicBoxes()) {
        throw Refusal(tr("the classic 24 boxes are only for Black on 3x3: choose folded or all"));
    }
}

} // namespace hexapawn
