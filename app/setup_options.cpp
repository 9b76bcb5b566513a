#include "app/setup_options.h"

#include "core/formats/keywords.h"

namespace hexapawn {

namespace {

LearningRule readRule(const Arguments& arguments, const Variant& variant) {
    const LearningRule rule = arguments.has("rule") ? arguments.parsed("rule", Keywords::read<Rule>)
                                                    : LearningRule::usualFor(variant.family());
    Rewards rewards = Rewards::usualFor(variant.family());
    for (const char* option : {"reward-start", "reward-win", "reward-loss", "reward-draw"}) {
        if (arguments.has(option) && rule.blamesOneBead()) {
            throw UsageError(QStringLiteral("--%1 needs --rule reward").arg(option));
        }
    }
    if (arguments.has("reward-draw") && !variant.graph().hasDraws()) {
        throw UsageError("--reward-draw does not fit " + variant.family().keyword +
                         ", which has no draws");
    }
    if (arguments.has("reward-start")) {
        rewards.start = arguments.parsed("reward-start", Keywords::readStartingBeads);
    }
    for (const auto& [option, amount] :
         {std::pair("reward-win", &rewards.win), std::pair("reward-loss", &rewards.loss),
          std::pair("reward-draw", &rewards.draw)}) {
        *amount = arguments.has(option) ? arguments.number(option, 0, Rewards::max) : *amount;
    }
    return {rule.kind(), rewards};
}

LearnerKind readLearner(const Arguments& arguments) {
    const LearnerKind learner = arguments.has("learner")
                                    ? arguments.parsed("learner", Keywords::read<LearnerKind>)
                                    : LearnerKind::Boxes;
    for (const char* option :
         {"rule", "boxes", "reward-start", "reward-win", "reward-loss", "reward-draw"}) {
        if (arguments.has(option) && learner == LearnerKind::Dials) {
            throw UsageError(
                QStringLiteral("--%1 does not fit --learner dials, which has no boxes and no beads")
                    .arg(option));
        }
    }
    return learner;
}

/// Throws a `UsageError` unless that side can have them.
BoxSet readBoxes(const Arguments& arguments, const Variant* variant, Side side) {
    return arguments.parsed("boxes", [&](const QString& word) {
        const auto boxes = Keywords::read<BoxSet>(word);
        Keywords::check({variant, side, boxes});
        return boxes;
    });
}

} // namespace

QList<QCommandLineOption> gameOptions() {
    QStringList games;
    QList<QCommandLineOption> options;
    for (const Family* family : catalog::families()) {
        games << family->keyword + (games.isEmpty() ? " (default)" : "");
        for (const GameOption& option : family->allOptions()) {
            if (std::ranges::count(options, QStringList{option.key}, &QCommandLineOption::names) ==
                0) {
                const QString owner = option.key == GameOption::name().key
                                          ? QString()
                                          : "For " + family->keyword + ". ";
                options << QCommandLineOption(
                    option.key, owner + option.help,
                    option.isSwitch() ? QString() : option.key.section(u'-', -1).toUpper());
            }
        }
    }
    return QList<QCommandLineOption>{{"game", games.join(", ") + '.', "GAME"}} + options;
}

QList<QCommandLineOption> setupOptions() {
    return gameOptions() +
           QList<QCommandLineOption>{
               {"learner", "boxes (default), or dials: a few numbers that serve all positions.",
                "KIND"},
               {"rule", "keep-last (default), resign or reward (default for noughts).", "RULE"},
               {"boxes", "classic (default for Black on 3x3), folded (otherwise) or all.", "SET"},
               {"side",
                "The machine's: second (black, default) or first (white; default for noughts).",
                "SIDE"},
               {"reward-start",
                "With reward: beads an arrow at first, 1 to 99, or a list by move (default 3; "
                "8,4,2,1 for noughts).",
                "N"},
               {"reward-win", "With reward: beads added for a win, 0 to 99 (default 3).", "N"},
               {"reward-draw", "With reward: beads added for a draw, 0 to 99 (default 1).", "N"},
               {"reward-loss", "With reward: beads taken for a loss, 0 to 99 (default 1).", "N"}};
}

QList<QCommandLineOption> setupOptionsForBothSides() {
    QList<QCommandLineOption> options = setupOptions();
    std::ranges::find(options, QStringList{"side"}, &QCommandLineOption::names)
        ->setFlags(QCommandLineOption::HiddenFromHelp);
    return options;
}

const Variant* readVariant(const Arguments& arguments, const Variant* usual) {
    usual = usual != nullptr ? usual : catalog::defaultVariant();
    const Family& family =
        arguments.has("game")
            ? *arguments.parsed("game",
                                [](const QString& word) { return &Keywords::readFamily(word); })
            : usual->family();
    Choices given;
    for (const GameOption& option : family.allOptions()) {
        if (!arguments.has(option.key)) {
            continue;
        }
        if (!option.replaces.isEmpty() && arguments.has(option.replaces)) {
            throw UsageError("give --" + option.key + " or --" + option.replaces + ", not both");
        }
        given[option.key] = option.isSwitch()
                                ? option.values.last()
                                : arguments.parsed(option.key, [&](const QString& word) {
                                      return Keywords::readChoice(option, word);
                                  });
    }
    for (const Family* owner : catalog::families()) {
        for (const GameOption& option : owner->allOptions()) {
            if (arguments.has(option.key) && !given.contains(option.key)) {
                throw UsageError("--" + option.key + " does not fit " + family.keyword +
                                 "; it is for --game " + owner->keyword);
            }
        }
    }
    try {
        return family.variant(family.changed(
            (&family == &usual->family() ? usual : family.usual())->choices(), given));
    } catch (const Refusal& refusal) {
        throw UsageError("no game can start like that. " + refusal.message());
    }
}

std::vector<const Variant*> readVariants(const Arguments& arguments) {
    const Variant* named = readVariant(arguments);
    std::vector<const Variant*> all;
    for (const Variant* listed : named->family().variants()) {
        if (const Variant* variant = readVariant(arguments, listed);
            std::ranges::count(all, variant) == 0) {
            all.push_back(variant);
        }
    }
    std::ranges::stable_sort(all, {}, [usual = named->choices()](const Variant* variant) {
        return std::ranges::count_if(usual.keys(),
                                     [&, chosen = variant->choices()](const QString& key) {
                                         return chosen[key] != usual[key];
                                     });
    });
    return all;
}

Setup readSetup(const Arguments& arguments) {
    const Variant* variant = readVariant(arguments);
    Keywords::checkPlayable(*variant);
    const Side side =
        arguments.has("side")
            ? arguments.parsed(
                  "side", [&](const QString& word) { return Keywords::readSide(*variant, word); })
            : variant->family().usualSide;
    const LearnerKind learner = readLearner(arguments);
    Setup setup = Setup::of(variant, side, readRule(arguments, *variant));
    setup.boxes = arguments.has("boxes") ? readBoxes(arguments, variant, side) : setup.boxes;
    return setup.with(learner);
}

Setup readSetupFor(const Arguments& arguments, const Variant* variant, Side side) {
    Keywords::checkPlayable(*variant);
    const LearnerKind learner = readLearner(arguments);
    Setup setup = Setup::of(variant, side, readRule(arguments, *variant));
    if (arguments.has("boxes")) {
        const BoxSet boxes =
            readBoxes(arguments, variant, setup.allowsClassicBoxes() ? side : other(side));
        setup.boxes = boxes == BoxSet::Classic ? setup.boxes : boxes;
    }
    return setup.with(learner);
}

void refuseSetupOptions(const Arguments& arguments) {
    for (const QCommandLineOption& option : setupOptions()) {
        if (const QString name = option.names().constFirst(); arguments.has(name)) {
            throw UsageError("--" + name +
                             " cannot be used with a brain, which has its own set-up");
        }
    }
}

} // namespace hexapawn
