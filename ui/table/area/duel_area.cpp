#include "ui/table/area/duel_area.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/style.h"
#include "ui/look/views/fields.h"
#include "ui/look/words/onlooker_captions.h"
#include "ui/table/robot/robot_view.h"
#include "ui/table/robot/turn_layer.h"
#include "ui/table/shelf/box_panel.h"
#include "ui/table/strips/bunting_view.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace hexapawn {
namespace {

void makeHeading(QLabel& label, double pixels) {
    QFont font;
    font.setPixelSize(qRound(pixels));
    font.setBold(true);
    label.setFont(font);
}

} // namespace

DuelArea::DuelArea(const Playback& playback, const std::array<Playback, 2>& bySide,
                   const Trainer& trainer, const ViewOptions& options, QWidget* parent)
    : PlayArea(playback, trainer, Audience::Owner, parent), m_body(new QWidget(this)),
      m_score(new QLabel(m_body)) {
    QSpinBox* games = numberField(tr("Number of games"), 1, Brain::maxGames, 50, toolBar);
    games->setSuffix(u' ' + tr("games"));
    toolBar->addWidget(games);
    m_watch = toolBar->addButton(Icon::Play, tr("Watch"), {Qt::CTRL | Qt::Key_T}, [this, games] {
        emit gamesWanted(games->value(), Showing::EveryGame);
    });
    m_atOnce = toolBar->addButton(
        Icon::Train, tr("Result at once"), {Qt::CTRL | Qt::Key_Return},
        [this, games] { emit gamesWanted(games->value(), Showing::ResultOnly); });
    m_watch->setPriority(QAction::HighPriority);
    m_atOnce->setPriority(QAction::HighPriority);

    m_score->setAlignment(Qt::AlignCenter);
    m_score->setWordWrap(true);
    m_score->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_grid = new QGridLayout(m_body);
    m_grid->setContentsMargins({});
    makeColumn(Side::First, bySide.front(), options);
    for (QWidget* widget : std::initializer_list<QWidget*>{board, caption}) {
        widget->setParent(m_body);
    }
    offers->hide();
    makeColumn(Side::Second, bySide.back(), options);

    connect(&playback, &Playback::sceneChanged, this, &DuelArea::followDuel);
    followDuel();
}

void DuelArea::makeColumn(Side side, const Playback& playback, const ViewOptions& options) {
    auto& [group, name, strength, robot, bunting, turnLayer] = m_columns[indexOf(side)];
    group = new PartsWidget(QAccessible::Grouping, m_body);
    group->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    name = new QLabel(group);
    strength = new QLabel(group);
    strength->setWordWrap(true);
    strength->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    strength->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    robot = new RobotView(playback, options, group);
    bunting = new BuntingView(playback, group);
    auto* boxes = new BoxPanel(playback, options, group);
    turnLayer = new TurnLayer(playback, *robot, *boxes, *board, *caption, m_body);
    const auto button = [this, side, owner = group](Icon icon, const QString& text,
                                                    void (DuelArea::*signal)(Side)) {
        QPushButton* made = plainButton(text, owner);
        made->setIcon(iconOf(icon));
        made->setAccessibleName(text);
        made->setToolTip(text);
        made->setMinimumWidth(leastTargetWidth);
        connect(made, &QPushButton::clicked, this,
                [this, side, signal] { emit(this->*signal)(side); });
        return made;
    };

    auto* column = new QVBoxLayout(group);
    column->setContentsMargins({});
    QHBoxLayout* top = rowOf({name, strength});
    top->setStretch(1, 1);
    column->addLayout(top);
    // Each robot sits next to the board.
    auto* seat = new QHBoxLayout;
    seat->addWidget(robot, 3);
    seat->insertWidget(side == Side::First ? 0 : 1, bunting, 2);
    column->addLayout(seat);
    column->addWidget(boxes, 1);
    column->addLayout(rowOf({button(Icon::Open, tr("Open…"), &DuelArea::openRequested),
                             button(Icon::Save, tr("Save…"), &DuelArea::saveRequested),
                             button(Icon::Play, tr("Play against it"), &DuelArea::playRequested)}));
}

void DuelArea::followDuel() {
    const GameWords& words = wordsOf(scene().setup());
    // Between these, one machine may have learned the game and the other not.
    if (scene().phase == Phase::Ready || scene().phase == Phase::Over ||
        m_score->text().isEmpty()) {
        const OnlookerCaptions captions(scene(), words);
        m_score->setText(captions.scoreInFigures());
        m_score->setAccessibleName(captions.scoreInWords());
    }
    for (const SharedBrain& brain : {scene().brain, scene().partner.brain}) {
        const Column& column = m_columns[indexOf(brain->setup().side)];
        if (const QString name = words.sideName(brain->setup().side); name != column.name->text()) {
            column.name->setText(name);
            column.group->setAccessibleName(name);
        }
        column.strength->setText(brain->isUnbeatable() ? tr("Nobody can beat it.")
                                                       : tr("A person can still beat it."));
    }
    const bool canPlay = !scene().brain->cannotPlay() && !scene().partner.brain->cannotPlay();
    m_watch->setEnabled(canPlay);
    m_atOnce->setEnabled(canPlay);
}

void DuelArea::arrangeGrid(const AreaLayout& places) {
    const bool isNarrow = places.isNarrow();
    const auto put = [&](QWidget* widget, const QRect& inRow, const QRect& inStack) {
        const QRect& cells = isNarrow ? inStack : inRow;
        m_grid->removeWidget(widget);
        m_grid->addWidget(widget, cells.y(), cells.x(), cells.height(), cells.width());
    };
    put(m_columns.front().group, {0, 0, 1, 3}, {0, 2, 1, 1});
    put(m_score, {1, 0, 1, 1}, {1, 0, 1, 1});
    put(board, {1, 1, 1, 1}, {0, 0, 1, 2});
    put(caption, {1, 2, 1, 1}, {1, 1, 1, 1});
    put(m_columns.back().group, {2, 0, 1, 3}, {1, 2, 1, 1});
    const auto columns = isNarrow ? std::array{1, 1, 0} : std::array{10, 7, 10};
    const auto rows = isNarrow ? std::array{0, 1, 3} : std::array{0, 3, 1};
    for (int index = 0; index < 3; ++index) {
        m_grid->setColumnStretch(index, columns.at(index));
        m_grid->setRowStretch(index, rows.at(index));
    }
}

void DuelArea::place(const AreaLayout& places) {
    arrangeGrid(places);
    const bool isRoomy = places.body.width() > 64 * places.em;
    makeHeading(*m_score, (isRoomy ? 1.7 : 1.2) * places.em);
    for (const Column& column : m_columns) {
        makeHeading(*column.name, 1.3 * places.em);
        column.robot->setFixedHeight(
            std::min(places.body.height() / 5, places.body.width() / (places.isNarrow() ? 8 : 10)));
        for (QPushButton* button :
             column.group->findChildren<QPushButton*>(Qt::FindDirectChildrenOnly)) {
            button->setText(isRoomy ? button->accessibleName() : QString());
        }
        column.bunting->setFixedHeight(column.robot->height());
    }
    m_body->layout()->setSpacing(places.gap);
    m_body->setGeometry(places.body);
    m_body->layout()->activate();
    for (const Column& column : m_columns) {
        column.group->layout()->activate();
        column.turnLayer->setGeometry(m_body->rect());
        column.turnLayer->raise();
        column.turnLayer->follow();
    }
}

void DuelArea::focusStart() {
    (m_watch->isEnabled() ? toolBar->widgetForAction(m_watch) : board)->setFocus();
}

} // namespace hexapawn
