#include "ui/pages/experiments/question.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/film_strip.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/paint/signs.h"
#include "ui/look/words/names.h"
#include "ui/look/words/rule_words.h"
#include "ui/pages/experiments/series_names.h"

namespace hexapawn {
namespace {

constexpr std::array teachers{OpponentKind::Random, OpponentKind::Perfect, OpponentKind::Coach};
constexpr std::array boxSets{BoxSet::Folded, BoxSet::Classic, BoxSet::All};

const Family& historicFamily() {
    return **std::ranges::find_if(catalog::families(),
                                  [](const Family* each) { return !each->historicBeads.empty(); });
}

/// In rows, from the bottom of the square up.
void paintHeap(const QRectF& square, int count, int columns,
               const std::function<void(int, const QRectF&)>& paint) {
    const double pitch = square.width() / columns;
    for (int index = 0; index < count; ++index) {
        const int row = 1 + (index / columns);
        paint(index, {square.left() + ((index % columns) * pitch), square.bottom() - (row * pitch),
                      pitch, pitch});
    }
}

void paintRule(QPainter& painter, const QRectF& square, const LearningRule& rule) {
    const Theme& theme = Theme::current();
    if (rule.changesEveryBox()) {
        paintHeap(square, 6, 3, [&](int index, const QRectF& cell) {
            paintBead(painter, static_cast<Marker>(index / 4), cell.center(), 0.44 * cell.width());
        });
        paintText(painter, {square.topLeft(), QSizeF(square.width(), square.height() / 3)},
                  QStringLiteral("+ −"),
                  {square.height() / 2.5, theme.text, Qt::AlignCenter, true});
        return;
    }
    paintIcon(painter, square, Icon::Box, theme.accent);
    const QPointF middle = square.center() + (QPointF(0.09, -0.115) * square.width());
    if (rule.canEmptyABox()) {
        paintCross(painter, middle, 0.11 * square.width());
    } else {
        paintBead(painter, Marker::BlueCircle, middle, 0.15 * square.width());
    }
}

} // namespace

QString Question::textOf(Topic topic) {
    return QStringList{tr("Which teacher teaches fastest?"),
                       tr("Punishment or reward: which is faster?"),
                       tr("Which number of boxes learns fastest?"),
                       tr("Which game is learned fastest?"), tr("Which machine runs out of beads?")}
        .at(static_cast<int>(topic));
}

Question::Question(Topic asked) : topic(asked), text(textOf(asked)) {
    constexpr int machines = 10'000;
    switch (asked) {
    case Topic::Teacher:
        for (const OpponentKind teacher : teachers) {
            contenders.push_back(
                {{{}, teacher, machines, 300}, Names::of(teacher), Names::explain(teacher)});
        }
        break;
    case Topic::Rule:
        for (const Rule rule : RuleWords::all) {
            contenders.push_back({{{.rule = rule}, OpponentKind::Random, machines, 300},
                                  RuleWords::name(rule),
                                  RuleWords::explain(rule)});
        }
        break;
    case Topic::Boxes:
        for (const BoxSet boxes : boxSets) {
            const Setup setup{.boxes = boxes};
            contenders.push_back({{setup, OpponentKind::Random, machines, 500},
                                  tr("%1 boxes").arg(BoxMap::of(setup).boxCount()),
                                  Names::of(boxes)});
        }
        break;
    case Topic::Game:
        addGames();
        break;
    case Topic::RunningOut:
        addStartingBeads();
    }
    for (Contender& contender : contenders) {
        contender.experiment.seed = 1;
    }
}

void Question::addGames() {
    // All by the same rule and teacher, so that only the game differs.
    for (const Family* family : catalog::families()) {
        const Setup setup = Setup::learnable(family->usual(), {});
        contenders.push_back({{setup, OpponentKind::Coach, 300, 2000},
                              wordsOf(setup).gameName(),
                              tr("%1 boxes").arg(BoxMap::of(setup).boxCount())});
    }
}

void Question::addStartingBeads() {
    constexpr int michiesGames = 220;
    measure = Measure::RunningOut;
    const Family& family = historicFamily();
    for (const auto& [beads, about] :
         {std::pair(family.historicBeads, tr("As Donald Michie's MENACE began.")),
          std::pair(family.usualBeads, tr("As a new machine begins here."))}) {
        contenders.push_back(
            {{Setup::learnable(family.usual(), LearningRule::rewarding({StartingBeads(beads)})),
              OpponentKind::Perfect, 10'000, michiesGames},
             tr("%1 beads for each first move").arg(beads.front()),
             about});
    }
}

Question::Question(const std::vector<ExperimentResult>& results) : text(tr("Your own experiment")) {
    const SeriesNames names(results);
    for (int series = 0; series < std::ssize(results); ++series) {
        const QStringList facts = names.own[series].isEmpty() ? names.common : names.own[series];
        contenders.push_back({results[series].experiment, facts.first(), facts.mid(1).join(u", ")});
    }
    // The same fact may come first for several.
    const auto namesakes = [all = contenders](const Contender& one) {
        return std::ranges::count(all, one.name, &Contender::name);
    };
    for (int series = 0; series < std::ssize(results); ++series) {
        if (namesakes(contenders[series]) > 1) {
            contenders[series].name = names.shortNameOf(series);
        }
    }
    if (std::ranges::none_of(results, &ExperimentResult::unbeatableMachines) &&
        std::ranges::any_of(results, &ExperimentResult::ranOutOfBeads)) {
        measure = Measure::RunningOut;
    }
}

std::vector<Experiment> Question::experiments() const {
    std::vector<Experiment> all(contenders.size());
    std::ranges::transform(contenders, all.begin(), &Contender::experiment);
    return all;
}

void Question::paintContender(QPainter& painter, const QRectF& room, std::optional<Topic> topic,
                              int index) {
    const Theme& theme = Theme::current();
    const QRectF square = fitted({1, 1}, room);
    if (!topic) {
        paintText(painter, square, SeriesNames::letterOf(index),
                  {0.7 * square.height(), theme.accent, Qt::AlignCenter, true});
    } else if (topic == Topic::Teacher) {
        paintIcon(painter, square, std::array{Icon::Die, Icon::Medal, Icon::Lens}.at(index),
                  theme.accent);
    } else if (topic == Topic::Rule) {
        paintRule(painter, square, RuleWords::all.at(index));
    } else if (topic == Topic::Boxes) {
        paintHeap(shrunk(square, 0.04 * square.width()),
                  BoxMap::of({.boxes = boxSets.at(index)}).boxCount(), 6,
                  [&](int /*box*/, const QRectF& cell) {
                      fillRounded(painter, shrunk(cell, 0.1 * cell.width()), 0.1 * cell.width(),
                                  theme.sleeve, QPen(theme.strip));
                  });
    } else if (topic == Topic::Game) {
        const GameArt& art = artOf({catalog::families().at(index)->usual()});
        paintFramedDiagram(painter, square, art, {art.emblem()}, theme);
    } else {
        const Family& family = historicFamily();
        paintHeap(square, (index == 0 ? family.historicBeads : family.usualBeads).front(), 3,
                  [&](int /*bead*/, const QRectF& cell) {
                      paintBead(painter, Marker::BlueCircle, cell.center(), 0.44 * cell.width());
                  });
    }
}

} // namespace hexapawn
