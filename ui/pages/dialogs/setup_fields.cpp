#include "ui/pages/dialogs/setup_fields.h"

#include "core/formats/keywords.h"
#include "ui/games/presentation.h"
#include "ui/look/views/fields.h"
#include "ui/look/words/names.h"
#include "ui/look/words/rule_words.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QRegularExpression>
#include <QRegularExpressionValidator>
#include <QSizePolicy>
#include <QSpinBox>
#include <QStandardItemModel>

#include <utility>

namespace hexapawn {

SetupFields::SetupFields(QWidget* parent, Qt::Orientation orientation)
    : QObject(parent),
      game(choiceField(
          tr("Game"), catalog::families(),
          [](const Family* each) { return wordsOf({each->usual()}).gameName(); }, parent)),
      options(new QWidget(parent)),
      side(choiceField(
          tr("The machine's side"), bothSides,
          [](Side each) { return each == Side::First ? tr("It starts") : tr("It goes second"); },
          parent)),
      learner(choiceField(tr("Learner"), std::array{LearnerKind::Boxes, LearnerKind::Dials},
                          qOverload<LearnerKind>(Names::of), parent)),
      boxes(choiceField(tr("Boxes"), std::array{BoxSet::Classic, BoxSet::Folded, BoxSet::All},
                        qOverload<BoxSet>(Names::of), parent)),
      rule(choiceField(tr("Rule"), RuleWords::all, RuleWords::name, parent)),
      rewards(new QWidget(parent)), m_start(new QLineEdit(rewards)),
      m_win(numberField(tr("Beads added for a win"), 0, Rewards::max, 0, rewards)),
      m_draw(numberField(tr("Beads added for a draw"), 0, Rewards::max, 0, rewards)),
      m_loss(numberField(tr("Beads taken for a loss"), 0, Rewards::max, 0, rewards)) {
    m_start->setAccessibleName(tr("Beads for each move at the start"));
    m_start->setToolTip(m_start->accessibleName());
    m_start->setValidator(new QRegularExpressionValidator(
        QRegularExpression(QStringLiteral("[1-9]\\d?(, ?[1-9]\\d?){0,14}")), this));
    m_start->setMinimumWidth(m_start->fontMetrics().horizontalAdvance(QStringLiteral("8,8,8,88")));
    m_start->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_win->setPrefix(tr("win") + " +");
    m_draw->setPrefix(tr("draw") + " +");
    m_loss->setPrefix(tr("loss") + QStringLiteral(" −"));
    const auto direction =
        orientation == Qt::Vertical ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight;
    auto* numbers = new QBoxLayout(direction, rewards);
    auto* start = new QLabel(tr("start"), rewards);
    start->setBuddy(m_start);
    QHBoxLayout* startRow = rowOf({start, m_start});
    startRow->setStretch(1, 1);
    numbers->addLayout(startRow, 1);
    for (QWidget* field : {m_win, m_draw, m_loss}) {
        numbers->addWidget(field);
    }
    new QBoxLayout(direction, options);
    for (const QWidget* group : {rewards, options}) {
        group->layout()->setContentsMargins({});
        group->layout()->setSpacing(4);
    }

    for (QComboBox* field : {learner, rule, boxes, side}) {
        connect(field, &QComboBox::currentIndexChanged, this, &SetupFields::reconcile);
    }
    connect(game, &QComboBox::currentIndexChanged, this, [this] {
        if (!m_isBeingSet) {
            const Variant* chosen = m_games.at(game->currentIndex());
            setSetup(Setup::learnable(chosen, LearningRule::usualFor(chosen->family()))
                         .with(setup().learner));
        }
    });
    std::ranges::transform(catalog::families(), std::back_inserter(m_games), &Family::usual);
    setSetup({});
}

void SetupFields::makeOptionFields() {
    qDeleteAll(std::exchange(m_options, {}));
    const Family& family = m_game->family();
    QWidget* previous = game;
    for (int option = 0; option < std::ssize(family.options) && !m_game->isInvented(); ++option) {
        auto* field = m_options.emplace_back(new QComboBox(options));
        field->setAccessibleName(wordsOf({m_game}).optionNames().at(option));
        for (const QString& value : family.options[option].values) {
            field->addItem(wordsOf({family.variant({{family.options[option].key, value}})})
                               .choiceNames()
                               .at(option),
                           value);
        }
        options->layout()->addWidget(squeezable(field));
        QWidget::setTabOrder(std::exchange(previous, field), field);
        connect(field, &QComboBox::currentIndexChanged, this, &SetupFields::reconcile);
        connect(field, &QComboBox::activated, this, [this] {
            setSetup(Setup::learnable(setup().variant, setup().rule).builtLike(setup()));
        });
    }
}

Setup SetupFields::setup() const {
    const Family& family = m_game->family();
    Choices choices = m_game->choices();
    for (int option = 0; option < m_options.size(); ++option) {
        choices[family.options[option].key] = m_options[option]->currentData().toString();
    }
    const Variant* variant = family.variant(choices);
    // While it is being typed, the list may have gaps or be empty.
    std::vector<int> start;
    for (const QString& number : m_start->text().split(u',')) {
        if (number.toInt() > 0 && std::ssize(start) < maxPickedBeads) {
            start.push_back(std::min(number.toInt(), Rewards::max));
        }
    }
    const Rewards usual = Rewards::usualFor(family);
    const Rewards numbers{start.empty() ? usual.start : StartingBeads(start), m_win->value(),
                          m_loss->value(),
                          variant->graph().hasDraws() ? m_draw->value() : usual.draw};
    return Setup{variant,
                 static_cast<Side>(side->currentIndex()),
                 static_cast<BoxSet>(boxes->currentIndex()),
                 {RuleWords::all.at(rule->currentIndex()), numbers}}
        .with(static_cast<LearnerKind>(learner->currentIndex()));
}

void SetupFields::setSetup(const Setup& setup) {
    m_isBeingSet = true;
    const Family& wanted = setup.variant->family();
    const Variant* entry = setup.variant->isInvented() ? setup.variant : wanted.usual();
    if (!m_games.contains(entry)) {
        m_games << entry;
        game->addItem(wordsOf(setup).variantName());
    }
    game->setCurrentIndex(static_cast<int>(m_games.indexOf(entry)));
    if (std::exchange(m_game, entry) != entry) {
        makeOptionFields();
    }
    for (int option = 0; option < m_options.size(); ++option) {
        m_options[option]->setCurrentIndex(
            m_options[option]->findData(setup.variant->choices()[wanted.options[option].key]));
    }
    side->setCurrentIndex(static_cast<int>(setup.side));
    learner->setCurrentIndex(static_cast<int>(setup.learner));
    // For whoever turns from dials to boxes.
    const Setup withBoxes = setup.with(LearnerKind::Boxes);
    boxes->setCurrentIndex(static_cast<int>(withBoxes.boxes));
    rule->setCurrentIndex(static_cast<int>(withBoxes.rule.kind()));
    const Rewards numbers = withBoxes.rule.rewards().value_or(Rewards::usualFor(wanted));
    m_start->setText(Keywords::of(numbers.start));
    m_win->setValue(numbers.win);
    m_draw->setValue(numbers.draw);
    m_loss->setValue(numbers.loss);
    m_isBeingSet = false;
    reconcile();
}

void SetupFields::reconcile() {
    if (m_isBeingSet) {
        return;
    }
    const Setup chosen = setup();
    auto* choices = qobject_cast<QStandardItemModel*>(boxes->model());
    choices->item(static_cast<int>(BoxSet::Classic))->setEnabled(chosen.allowsClassicBoxes());
    qobject_cast<QListView*>(boxes->view())
        ->setRowHidden(static_cast<int>(BoxSet::Classic), !chosen.allowsClassicBoxes());
    if (boxes->currentIndex() == static_cast<int>(BoxSet::Classic) &&
        !chosen.allowsClassicBoxes()) {
        boxes->setCurrentIndex(static_cast<int>(BoxSet::Folded));
    }
    rewards->setEnabled(chosen.rule.rewards().has_value());
    m_draw->setVisible(chosen.variant->graph().hasDraws());
    emit changed();
}

} // namespace hexapawn
