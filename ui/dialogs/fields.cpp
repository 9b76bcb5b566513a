#include "ui/dialogs/fields.h"

#include "ui/games/presentation.h"
#include "ui/paint/drawing.h"
#include "ui/text/names.h"
#include "ui/text/rule_words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QStandardItemModel>

namespace hexapawn {
namespace {

QComboBox* choiceField(const QString& name, const auto& values, auto nameOf, QWidget* parent) {
    auto* field = new QComboBox(parent);
    field->setAccessibleName(name);
    for (const auto value : values) {
        field->addItem(nameOf(value));
    }
    return field;
}

} // namespace

QSpinBox* numberField(const QString& name, int least, int most, int value, QWidget* parent) {
    auto* field = new QSpinBox(parent);
    field->setAccessibleName(name);
    field->setToolTip(name);
    field->setRange(least, most);
    field->setValue(value);
    return field;
}

QPushButton* plainButton(const QString& text, QWidget* parent) {
    auto* button = new QPushButton(text, parent);
    button->setAutoDefault(false);
    return button;
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            row->addWidget(widget);
        } else {
            row->addStretch();
        }
    }
    return row;
}

QComboBox* opponentField(QWidget* parent) {
    return choiceField(SetupFields::tr("Opponent"),
                       std::array{OpponentKind::Random, OpponentKind::Perfect, OpponentKind::Coach},
                       qOverload<OpponentKind>(Names::of), parent);
}

QLabel* explanation(QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setContentsMargins(2, 0, 0, 10);
    return label;
}

void fitToText(QWidget& dialog, int widthInEms) {
    const int width = std::max(dialog.minimumSizeHint().width(),
                               std::min(qRound(widthInEms * emOf(dialog.font())),
                                        dialog.screen()->availableSize().width() - 20));
    dialog.layout()->invalidate();
    dialog.resize(width, dialog.heightForWidth(width));
}

SetupFields::SetupFields(QWidget* parent)
    : QObject(parent), rule(choiceField(tr("Rule"), RuleWords::all, RuleWords::name, parent)),
      rewards(new QWidget(parent)),
      boxes(choiceField(tr("Boxes"), std::array{BoxSet::Classic, BoxSet::Folded, BoxSet::All},
                        qOverload<BoxSet>(Names::of), parent)),
      side(choiceField(
          tr("The machine's side"), std::array{Side::First, Side::Second},
          [](Side each) { return each == Side::First ? tr("It starts") : tr("It goes second"); },
          parent)),
      board(choiceField(
          tr("Board"), catalog::variants(),
          [](const Variant* variant) { return wordsOf({variant}).plainVariantName(); }, parent)),
      m_start(numberField(tr("Beads for each arrow at the start"), 1, Rewards::max, 1, rewards)),
      m_win(numberField(tr("Beads added for a win"), 0, Rewards::max, 0, rewards)),
      m_loss(numberField(tr("Beads taken for a loss"), 0, Rewards::max, 0, rewards)) {
    m_win->setPrefix(QStringLiteral("+"));
    m_loss->setPrefix(QStringLiteral("−"));
    auto* numbers = new QHBoxLayout(rewards);
    numbers->setContentsMargins({});
    for (QSpinBox* number : {m_start, m_win, m_loss}) {
        numbers->addWidget(number);
    }
    for (QComboBox* field : {rule, boxes, side, board}) {
        connect(field, &QComboBox::currentIndexChanged, this, &SetupFields::reconcile);
    }
    connect(board, &QComboBox::activated, this, [this] {
        Setup proposed = Setup::learnable(setup().variant, setup().rule);
        proposed.boxes = setup().boxes == BoxSet::All ? BoxSet::All : proposed.boxes;
        setSetup(proposed);
    });
    setSetup({});
}

Setup SetupFields::setup() const {
    return {catalog::variants().at(board->currentIndex()),
            static_cast<Side>(side->currentIndex()),
            static_cast<BoxSet>(boxes->currentIndex()),
            {RuleWords::all.at(rule->currentIndex()),
             {m_start->value(), m_win->value(), m_loss->value()}}};
}

void SetupFields::setSetup(const Setup& setup) {
    board->setCurrentText(wordsOf(setup).plainVariantName());
    side->setCurrentIndex(static_cast<int>(setup.side));
    boxes->setCurrentIndex(static_cast<int>(setup.boxes));
    rule->setCurrentIndex(static_cast<int>(setup.rule.kind()));
    const Rewards numbers = setup.rule.rewards().value_or(Rewards());
    m_start->setValue(numbers.start);
    m_win->setValue(numbers.win);
    m_loss->setValue(numbers.loss);
    reconcile();
}

void SetupFields::reconcile() {
    const Setup chosen = setup();
    auto* choices = qobject_cast<QStandardItemModel*>(boxes->model());
    choices->item(static_cast<int>(BoxSet::Classic))->setEnabled(chosen.allowsClassicBoxes());
    if (chosen.boxes == BoxSet::Classic && !chosen.allowsClassicBoxes()) {
        boxes->setCurrentIndex(static_cast<int>(BoxSet::Folded));
    }
    rewards->setEnabled(chosen.rule.rewards().has_value());
    emit changed();
}

} // namespace hexapawn
