#include "ui/dialogs/fields.h"

#include "ui/paint/drawing.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScreen>
#include <QSpinBox>
#include <QStandardItemModel>

namespace hexapawn {
namespace {

template <typename Value, std::size_t Count>
QComboBox* choiceField(const QString& name, const std::array<Value, Count>& values,
                       QWidget* parent) {
    auto* field = new QComboBox(parent);
    field->setAccessibleName(name);
    for (const Value value : values) {
        field->addItem(Names::of(value));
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

QComboBox* opponentField(QWidget* parent) {
    return choiceField(SetupFields::tr("Opponent"),
                       std::array{OpponentKind::Random, OpponentKind::Perfect, OpponentKind::Coach},
                       parent);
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
    : QObject(parent),
      rule(choiceField(tr("Rule"), std::array{Rule::KeepLast, Rule::Resign, Rule::Reward}, parent)),
      rewards(new QWidget(parent)),
      boxes(choiceField(tr("Boxes"), std::array{BoxSet::Classic, BoxSet::Folded, BoxSet::All},
                        parent)),
      side(choiceField(tr("The machine's side"), std::array{Side::White, Side::Black}, parent)),
      board(choiceField(tr("Board"), supportedBoards, parent)),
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
    setSetup({});
}

Setup SetupFields::setup() const {
    Setup chosen{supportedBoards.at(board->currentIndex()), static_cast<Side>(side->currentIndex()),
                 static_cast<BoxSet>(boxes->currentIndex()),
                 static_cast<Rule>(rule->currentIndex())};
    if (chosen.rule == Rule::Reward) {
        chosen.rewards = {m_start->value(), m_win->value(), m_loss->value()};
    }
    return chosen;
}

void SetupFields::setSetup(const Setup& setup) {
    board->setCurrentIndex(static_cast<int>(std::ranges::find(supportedBoards, setup.board) -
                                            supportedBoards.begin()));
    side->setCurrentIndex(static_cast<int>(setup.side));
    boxes->setCurrentIndex(static_cast<int>(setup.boxes));
    rule->setCurrentIndex(static_cast<int>(setup.rule));
    m_start->setValue(setup.rewards.start);
    m_win->setValue(setup.rewards.win);
    m_loss->setValue(setup.rewards.loss);
    reconcile();
}

void SetupFields::reconcile() {
    const Setup chosen = setup();
    auto* choices = qobject_cast<QStandardItemModel*>(boxes->model());
    choices->item(static_cast<int>(BoxSet::Classic))->setEnabled(chosen.allowsClassicBoxes());
    if (chosen.boxes == BoxSet::Classic && !chosen.allowsClassicBoxes()) {
        boxes->setCurrentIndex(static_cast<int>(BoxSet::Folded));
    }
    rewards->setEnabled(chosen.rule == Rule::Reward);
    emit changed();
}

} // namespace hexapawn
