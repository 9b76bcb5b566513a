#include "ui/table/area/duel_area.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/style.h"
#include "ui/look/views/fields.h"
#include "ui/look/views/headline.h"
#include "ui/look/words/onlooker_captions.h"
#include "ui/table/dials/dial_panel.h"
#include "ui/table/robot/robot_view.h"
#include "ui/table/robot/turn_layer.h"
#include "ui/table/shelf/box_panel.h"
#include "ui/table/strips/bunting_view.h"
#include "ui/table/strips/duel_chart.h"

#include <QBoxLayout>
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
      m_lesson(new Headline(m_body)), m_chart(new DuelChart(playback, m_body)) {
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
    auto& [group, name, strength, robot, bunting, turnLayer, shelf, dials] =
        m_columns[indexOf(side)];
    group = new PartsWidget(QAccessible::Grouping, m_body);

    name = new QLabel(group);
    strength = new QLabel(group);
    strength->setWordWrap(true);
    strength->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    strength->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    robot = new RobotView(playback, options, group);
    bunting = new BuntingView(playback, group);
    auto* boxes = new BoxPanel(playback, options, group);
    shelf = boxes;
    dials = new DialPanel(playback, group);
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
    column->setSizeConstraint(QLayout::SetNoConstraint);
    QHBoxLayout* top = rowOf({name, strength});
    top->setStretch(1, 1);
    column->addLayout(top);
    // Each robot sits next to the board.
    auto* seat = new QHBoxLayout;
    seat->addWidget(robot, 3);
    seat->insertWidget(side == Side::First ? 0 : 1, bunting, 2);
    column->addLayout(seat);
    column->addWidget(boxes, 1);
    column->addWidget(dials, 1);
    column->addLayout(rowOf({button(Icon::Open, tr("Open…"), &DuelArea::openRequested),
                             button(Icon::Save, tr("Save…"), &DuelArea::saveRequested),
                             button(Icon::Play, tr("Play against it"), &DuelArea::playRequested)}));
}

void DuelArea::followDuel() {
    const GameWords& words = wordsOf(scene().setup());
    // Between these, one machine may have learned the game and the other not.
    if (scene().phase == Phase::Ready || scene().phase == Phase::Over ||
        m_lesson->accessibleName().isEmpty()) {
        m_lesson->setText(OnlookerCaptions(scene(), words).lesson());
    }
    for (const SharedBrain& brain : {scene().brain, scene().partner.brain}) {
        const Column& column = m_columns[indexOf(brain->setup().side)];
        if (const QString name = words.sideName(brain->setup().side); name != column.name->text()) {
            column.name->setText(name);
            column.group->setAccessibleName(name);
        }
        column.boxes->setVisible(!brain->setup().hasDials());
        column.dials->setVisible(brain->setup().hasDials());
        column.strength->setText(brain->isUnbeatable() ? tr("Nobody can beat it.")
                                                       : tr("A person can still beat it."));
    }
    const bool canPlay = !scene().brain->cannotPlay() && !scene().partner.brain->cannotPlay();
    m_watch->setEnabled(canPlay);
    m_atOnce->setEnabled(canPlay);
}

void DuelArea::placeParts(const AreaLayout& places) {
    const int gap = places.gap;
    QRect room({}, places.body.size());
    m_lesson->setGeometry(0, 0, room.width(),
                          qRound(std::min(4.0 * places.em, 0.11 * room.height())));

    room.setTop(m_lesson->height() + (gap / 2));

    // The machines stand on both sides of the rest or, in a narrow window, below it.
    QRect middle = room;
    QRect column(room.topLeft(), QSize(qRound(0.3 * room.width()), room.height()));
    if (places.isNarrow()) {
        middle.setHeight(qRound(0.42 * room.height()));
        column = QRect(QPoint(0, middle.bottom() + gap),
                       QPoint((room.width() - gap) / 2, room.bottom()));
    } else {
        middle.adjust(column.width() + gap, 0, -column.width() - gap, 0);
    }
    m_columns.front().group->setGeometry(column);
    column.moveRight(room.right());
    m_columns.back().group->setGeometry(column);

    const int side = std::min(middle.width() / 2,
                              places.isNarrow() ? middle.height() : qRound(0.42 * middle.height()));
    board->setGeometry({middle.topLeft(), QSize(side, side)});
    caption->setGeometry({middle.topLeft() + QPoint(side + gap, 0),
                          QSize(middle.width() - side - gap, places.isNarrow() ? side / 2 : side)});
    middle.setTopLeft(
        {places.isNarrow() ? caption->x() : middle.left(), caption->geometry().bottom() + gap});
    m_chart->setGeometry(middle);
}

void DuelArea::place(const AreaLayout& places) {
    m_body->setGeometry(places.body);
    placeParts(places);
    const bool isRoomy = places.body.width() > 80 * places.em;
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
