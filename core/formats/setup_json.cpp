#include "core/formats/setup_json.h"

#include "core/formats/keywords.h"
#include "core/formats/strict_json.h"

namespace hexapawn {

namespace {

template <typename Enum>
Enum keyword(const QJsonValue& value) {
    return Keywords::read<Enum>(StrictJson::string(value));
}

bool isDefaultGame(const Setup& setup) {
    return &setup.variant->family() == catalog::families().front();
}

/// `must-capture` is `mustCapture`.
QString memberNameOf(const GameOption& option) {
    QString name = option.key;
    for (qsizetype dash = 0; (dash = name.indexOf(u'-')) >= 0;) {
        name.replace(dash, 2, name[dash + 1].toUpper());
    }
    return name;
}

QString choiceIn(const QJsonValue& value, const GameOption& option) {
    if (option.isSwitch() && value.isBool()) {
        return option.values.at(value.toBool() ? 1 : 0);
    }
    if (!option.isNumber() || value.isString()) {
        return Keywords::readChoice(option, StrictJson::string(value));
    }
    return QString::number(StrictJson::wholeNumber(value, option.values.first().toInt(),
                                                   option.values.last().toInt()));
}

QJsonValue jsonOf(const QString& choice, const GameOption& option) {
    if (option.isSwitch()) {
        return choice == option.values.last();
    }
    return option.isNumber() ? QJsonValue(choice.toInt()) : QJsonValue(choice);
}

const Variant* variantIn(const QJsonObject& object) {
    const Family* family = member(object, "game", [](const QJsonValue& game) {
        return game.isUndefined() ? catalog::families().front()
                                  : &Keywords::readFamily(StrictJson::string(game));
    });
    Choices choices;
    const auto read = [&](const GameOption& option) {
        choices[option.key] = member(object, memberNameOf(option), [&](const QJsonValue& value) {
            return choiceIn(value, option);
        });
    };
    QStringList replaced;
    for (const GameOption& option : family->inventions) {
        if (object.contains(memberNameOf(option))) {
            read(option);
            replaced << option.replaces;
        }
    }
    for (const GameOption& option : family->options) {
        if (object.contains(option.key) || !replaced.contains(option.key)) {
            read(option);
        }
    }
    return family->variant(family->changed({}, choices));
}

StartingBeads startingBeadsIn(const QJsonValue& value) {
    if (!value.isArray()) {
        return numberFrom(1, Rewards::max)(value);
    }
    QStringList numbers;
    for (const auto number : value.toArray()) {
        numbers << QString::number(numberFrom(1, Rewards::max)(number));
    }
    return Keywords::readStartingBeads(numbers.join(u','));
}

} // namespace

bool SetupJson::fitsFormatOne(const Setup& setup) {
    return isDefaultGame(setup) &&
           setup.rule.rewards().value_or(Rewards()).start.list().size() == 1;
}

QJsonObject SetupJson::write(const Setup& setup) {
    QJsonObject object{{"side", setup.variant->notation().sideWord(setup.side)}};
    if (setup.hasDials()) {
        object["learner"] = Keywords::of(setup.learner);
    } else {
        object["boxes"] = Keywords::of(setup.boxes);
        object["rule"] = Keywords::of(setup.rule.kind());
    }
    const Family& family = setup.variant->family();
    if (!isDefaultGame(setup)) {
        object["game"] = family.keyword;
    }
    const Choices choices = setup.variant->choices();
    for (const GameOption& option : family.allOptions()) {
        if (choices.contains(option.key)) {
            object[memberNameOf(option)] = jsonOf(choices[option.key], option);
        }
    }
    if (const auto rewards = setup.rule.rewards()) {
        QJsonArray start;
        std::ranges::copy(rewards->start.list(), std::back_inserter(start));
        QJsonObject numbers{{"start", start.size() == 1 ? start.first() : QJsonValue(start)},
                            {"win", rewards->win},
                            {"loss", rewards->loss}};
        if (setup.variant->graph().hasDraws()) {
            numbers["draw"] = rewards->draw;
        }
        object["reward"] = numbers;
    }
    return object;
}

Setup SetupJson::read(const QJsonValue& value) {
    const QJsonObject object = StrictJson::object(value);
    Setup setup{variantIn(object)};
    setup.side = member(object, "side", [&](const QJsonValue& side) {
        return Keywords::readSide(*setup.variant, StrictJson::string(side));
    });
    if (object.contains(u"learner") &&
        member(object, "learner", keyword<LearnerKind>) == LearnerKind::Dials) {
        Keywords::checkPlayable(*setup.variant);
        return setup.with(LearnerKind::Dials);
    }
    setup.boxes = member(object, "boxes", keyword<BoxSet>);
    setup.rule = member(object, "rule", keyword<Rule>);
    if (setup.rule.rewards()) {
        setup.rule =
            LearningRule::rewarding(member(object, "reward", [&](const QJsonValue& reward) {
                const QJsonObject numbers = StrictJson::object(reward);
                const auto amount = [&](const char* key) {
                    return member(numbers, key, numberFrom(0, Rewards::max));
                };
                return Rewards{member(numbers, "start", startingBeadsIn), amount("win"),
                               amount("loss"),
                               setup.variant->graph().hasDraws() ? amount("draw") : Rewards().draw};
            }));
    }
    Keywords::check(setup);
    return setup;
}

} // namespace hexapawn
