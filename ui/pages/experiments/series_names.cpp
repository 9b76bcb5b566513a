#include "ui/pages/experiments/series_names.h"

#include "core/formats/keywords.h"
#include "ui/games/presentation.h"
#include "ui/look/paint/theme.h"
#include "ui/look/words/names.h"
#include "ui/look/words/rule_words.h"

namespace hexapawn {

QString SeriesNames::ruleOf(const Setup& setup) {
    if (setup.hasDials()) {
        return Names::of(setup.learner);
    }
    const auto rewards = setup.rule.rewards();
    if (!rewards) {
        return RuleWords::name(setup.rule.kind());
    }
    const std::vector<int>& historic = setup.variant->family().historicBeads;
    const bool isHistoric = !historic.empty() && rewards == Rewards{StartingBeads(historic)};
    QStringList numbers{Keywords::of(rewards->start), u'+' + QString::number(rewards->win)};
    if (setup.variant->graph().hasDraws()) {
        numbers << u'+' + QString::number(rewards->draw);
    }
    numbers << u'−' + QString::number(rewards->loss);
    return (isHistoric ? tr("Michie's numbers") : RuleWords::name(setup.rule.kind())) + u' ' +
           numbers.join(u'/');
}

SeriesNames::SeriesNames(const std::vector<ExperimentResult>& results) {
    const Family& first = results.front().experiment.setup.variant->family();
    const bool comparesGames = std::ranges::any_of(results, [&](const ExperimentResult& result) {
        return &result.experiment.setup.variant->family() != &first;
    });
    for (const ExperimentResult& result : results) {
        const Setup& setup = result.experiment.setup;
        const GameWords& words = wordsOf(setup);
        QStringList facts{words.gameName(), ruleOf(setup), Names::of(result.experiment.opponent)};
        // Between games, sides and boxes are bound to differ, and tell nothing if they are usual.
        if (!comparesGames ||
            setup !=
                Setup::learnable(setup.variant->family().usual(), setup.rule).with(setup.learner)) {
            facts << words.choiceNames() << words.sideName(setup.side);
            if (setup.variant->hasSymmetries() && !setup.hasDials()) {
                facts << Names::of(setup.boxes);
            }
        }
        own << facts;
    }
    common = own.first();
    common.removeIf([&](const QString& fact) {
        return !std::ranges::all_of(own,
                                    [&](const QStringList& facts) { return facts.contains(fact); });
    });
    for (QStringList& facts : own) {
        facts.removeIf([&](const QString& fact) { return common.contains(fact); });
    }
}

QColor SeriesNames::colorOf(int series) {
    static constexpr std::array<QRgb, 4> onLight{0x0A6FC2, 0xD0451A, 0x008560, 0x8447B8};
    static constexpr std::array<QRgb, 4> onDark{0x6DB3F5, 0xFF8F66, 0x4CD3A8, 0xC79BF0};
    return (&Theme::current() == &Theme::dark() ? onDark : onLight).at(series);
}

QString SeriesNames::shortNameOf(int series) const {
    return letterOf(series) + (own[series].isEmpty() ? QString() : " (" + own[series][0] + ')');
}

} // namespace hexapawn
