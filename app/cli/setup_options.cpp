#include "app/cli/setup_options.h"

#include "core/formats/keywords.h"

namespace hexapawn {

QCommandLineOption boardOption() {
    return {"board", "Files x ranks: 3x3 (default), 4x3, 5x3, 3x4, 4x4 or 3x5.", "FxR"};
}

QList<QCommandLineOption> setupOptions() {
    return {{"rule", "keep-last (default), resign or reward.", "RULE"},
            {"boxes", "classic (default for Black on 3x3), folded (otherwise) or all.", "SET"},
            {"side", "The machine's side: black (default) or white.", "SIDE"},
            boardOption(),
            {"reward-start", "With reward: beads an arrow at first, 1 to 99 (default 3).", "N"},
            {"reward-win", "With reward: beads added for a win, 0 to 99 (default 3).", "N"},
            {"reward-loss", "With reward: beads taken for a loss, 0 to 99 (default 1).", "N"}};
}

Setup readSetup(const Arguments& arguments) {
    Setup setup;
    const auto read = [&](const QString& option, auto& value, auto reader) {
        if (arguments.has(option)) {
            value = arguments.parsed(option, reader);
        }
    };
    read("board", setup.variant, catalog::variantNamed);
    read("side", setup.side,
         [&](const QString& word) { return Keywords::readSide(*setup.variant, word); });
    read("rule", setup.rule, Keywords::read<Rule>);
    setup.boxes = setup.allowsClassicBoxes() ? BoxSet::Classic : BoxSet::Folded;
    read("boxes", setup.boxes, [&](const QString& word) {
        const auto boxes = Keywords::read<BoxSet>(word);
        Keywords::check({setup.variant, setup.side, boxes});
        return boxes;
    });

    const auto readReward = [&](const QString& option, int& value, int least) {
        if (!arguments.has(option)) {
            return;
        }
        if (!setup.rule.rewards()) {
            throw UsageError("--" + option + " needs --rule reward");
        }
        value = arguments.number(option, least, Rewards::max);
    };
    Rewards rewards;
    readReward("reward-start", rewards.start, 1);
    readReward("reward-win", rewards.win, 0);
    readReward("reward-loss", rewards.loss, 0);
    setup.rule = {setup.rule.kind(), rewards};
    return setup;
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
