#include "ui/pages/duel/duel_window.h"

#include "core/base/refusal.h"
#include "ui/games/presentation.h"
#include "ui/look/views/bar.h"
#include "ui/look/words/account.h"
#include "ui/look/words/names.h"
#include "ui/pages/dialogs/new_machine_dialog.h"
#include "ui/pages/dialogs/prompts.h"
#include "ui/table/shelf/box_panel.h"
#include "ui/table/strips/score_card.h"

#include <QFont>
#include <QHBoxLayout>
#include <QKeySequence>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QSizePolicy>
#include <QSpinBox>
#include <QVBoxLayout>

namespace hexapawn {

namespace {

QLabel* headingIn(QWidget* parent, double scale) {
    auto* label = new QLabel(parent);
    QFont font = label->font();
    font.setPixelSize(qRound(scale * emOf(font)));
    font.setBold(true);
    label->setFont(font);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

/// Shows why the machines are not being kept, for as long as that is so.
QLabel* troubleOf(const DuelCopy& copy, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    const auto follow = [label, &copy] {
        label->setText(copy.failure().value_or(QString()));
        label->setVisible(copy.failure().has_value());
    };
    QObject::connect(&copy, &AutoSave::troubled, label, follow);
    QObject::connect(&copy, &AutoSave::recovered, label, follow);
    follow();
    return label;
}

} // namespace

DuelWindow::DuelWindow(DuelModel& model, const DuelCopy& copy, const Document& document, QSize size)
    : SideWindow(size), m_model(model), m_document(document), m_board(new BoardView(this)),
      m_caption(new CaptionCard(this)), m_score(headingIn(this, 1.7)),
      m_games(numberField(tr("Number of games"), 1, Brain::maxGames, 50, this)) {
    setWindowTitle(tr("Machine against machine"));

    addTools();

    m_score->setAlignment(Qt::AlignCenter);
    auto* middle = new QVBoxLayout;
    middle->addWidget(m_score);
    middle->addWidget(m_board, 3);
    middle->addWidget(m_caption, 1);
    auto* columns = new QHBoxLayout;
    columns->addWidget(makeSide(Side::First), 10);
    columns->addLayout(middle, 7);
    columns->addWidget(makeSide(Side::Second), 10);
    auto* page = new QVBoxLayout(centralWidget());
    page->addWidget(troubleOf(copy, this));
    page->addLayout(columns, 1);

    connect(m_board, &BoardView::skipRequested, &model, &DuelModel::skip);
    connect(&model, &DuelModel::changed, this, &DuelWindow::follow);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, &model, &DuelModel::stop);
    follow();
}

void DuelWindow::addTools() {
    Bar* bar = &tools();
    m_games->setSuffix(u' ' + tr("games"));
    bar->addWidget(m_games);
    m_watch = bar->addButton(Icon::Play, {}, {Qt::CTRL | Qt::Key_T}, [this] {
        if (m_model.isRunning()) {
            m_model.stop();
        } else {
            m_model.watch(m_games->value());
        }
    });
    m_atOnce =
        bar->addButton(Icon::Train, tr("Result at once"), {Qt::CTRL | Qt::Key_Return}, [this] {
            if (m_model.isRunning()) {
                m_model.hurry();
            } else {
                m_model.playAtOnce(m_games->value());
            }
        });
    bar->addSeparator();
    QComboBox* speed = choiceField(tr("Speed"), Names::speeds(), std::identity(), bar);
    speed->setCurrentIndex(static_cast<int>(m_model.playback(Side::First).speed()));
    connect(speed, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_model.setSpeed(static_cast<Speed>(index)); });
    bar->addWidget(speed);
    bar->addStretch();
    m_undo =
        bar->addButton(Icon::Undo, tr("Undo"), {QKeySequence::Undo}, [this] { m_model.undo(); });
    bar->addButton(Icon::Box, tr("Bring my machine"), {}, [this] { emit ownMachineWanted(); });
    bar->addButton(Icon::Reset, tr("New machines…"), {QKeySequence::New}, [this] {
        auto* dialog =
            new NewMachineDialog(m_model.duel().brain(setup().variant->family().usualSide).setup(),
                                 this, NewMachineDialog::Seats::Both);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { m_model.seat(Brain(dialog->setup()), true); });
        Prompts::open(dialog);
    });
}

QWidget* DuelWindow::makeSide(Side side) {
    const Playback& playback = m_model.playback(side);
    auto& [group, name, outlook] = m_seats[indexOf(side)];
    group = new PartsWidget(QAccessible::Grouping, this);
    name = headingIn(group, 1.3);
    name->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    outlook = new QLabel(group);
    outlook->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    outlook->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    const auto button = [&](const QString& text, auto act) {
        QPushButton* made = plainButton(text, this);
        connect(made, &QPushButton::clicked, this, act);
        return made;
    };
    QPushButton* open = button(tr("Open…"), [this, side] { openBrain(side); });
    QPushButton* save = button(tr("Save…"), [this, side] { saveBrain(side); });
    QPushButton* play = button(tr("Play against it"), [this, side] {
        m_model.stop();
        emit machineChosen(std::make_shared<const Brain>(m_model.duel().brain(side)), nameOf(side));
    });
    auto* flags = new ScoreCard(playback, this);
    flags->setFixedHeight(qRound(6.5 * emOf(font())));

    auto* column = new QVBoxLayout(group);
    column->setContentsMargins({});
    QHBoxLayout* top = rowOf({name, outlook});
    top->setStretch(1, 1);
    column->addLayout(top);
    column->addLayout(rowOf({open, save, play}));
    column->addWidget(new BoxPanel(playback, m_options, this), 1);
    column->addWidget(flags);
    connect(&playback, &Playback::frameChanged, this, [this, side, &playback] {
        if (side == m_model.sideOnShow()) {
            m_board->display(playback);
        }
    });
    return group;
}

QString DuelWindow::nameOf(Side side) const {
    return wordsOf(setup()).sideName(side);
}

void DuelWindow::openBrain(Side side) {
    Prompts::chooseFile(
        this, tr("Open a brain"), Prompts::brains(), Prompts::documents(),
        [this, side](const QString& path) {
            Prompts::attempt(
                this, tr("“%1” could not be opened.").arg(QDir::toNativeSeparators(path)), [&] {
                    const Brain brain = BrainFile::load(path).brain;
                    if (brain.setup().side != side) {
                        throw Refusal(tr("this machine plays the other side; open it there"));
                    }
                    m_model.seat(brain, false);
                });
        });
}

void DuelWindow::saveBrain(Side side) {
    m_model.stop();
    Prompts::saveFile(this, tr("Save the brain"), Prompts::brains(),
                      nameOf(side).toLower() + ".hexapawn", [this, side](const QString& path) {
                          m_document.write(
                              path, {m_model.duel().brain(side), m_model.duel().generator()});
                      });
}

Caption DuelWindow::verdict() const {
    const Duel& duel = m_model.duel();
    if (const auto stuck = duel.stuckSide()) {
        return {tr("%1 cannot go on.").arg(nameOf(*stuck)),
                explain(duel.brain(*stuck).standstill().value()), Icon::Stop};
    }
    if (duel.isSettled()) {
        return {tr("They have settled."), tr("No game between them can change a bead."),
                Icon::Check};
    }
    if (m_model.score().games() == 0) {
        return {tr("Two machines teach each other."), tr("Press Watch!"), Icon::Train};
    }
    return {tr("They are still learning."), tr("A game can still change a bead."), Icon::Train};
}

QString DuelWindow::draws() const {
    const int count = m_model.score().draws;
    return count > 0 ? ", " + tr("%Ln drawn", nullptr, count) : QString();
}

QString DuelWindow::scoreInWords() const {
    const Score score = m_model.score();
    return tr("Games won: %1 %2, %3 %4")
               .arg(nameOf(Side::First), Names::number(score.wins), nameOf(Side::Second),
                    Names::number(score.losses)) +
           draws() + u'.';
}

Caption DuelWindow::caption() const {
    if (!m_model.isRunning()) {
        Caption standing = verdict();
        standing.spoken = m_model.score().games() > 0 ? scoreInWords() : QString();
        return standing;
    }
    const Side side = m_model.sideOnShow();
    const Scene& scene = m_model.playback(side).scene();
    if (!scene.showsResult()) {
        const auto [game, games] = m_model.progress();
        return {tr("%1 finds its box and picks a bead.").arg(nameOf(side)),
                tr("Game %1 of %2.").arg(Names::number(game), Names::number(games)), side,
                Offer::Nothing, Account(scene, wordsOf(setup())).machinesMove()};
    }
    const Side winner = scene.value() == Value::Win ? side : other(side);
    Caption result{scene.value() == Value::Draw ? tr("A draw") : tr("%1 wins").arg(nameOf(winner)),
                   scene.game.resigned() ? tr("The other's box is empty.")
                                         : wordsOf(setup()).endingAt(scene.game.position()),
                   winner, Offer::Nothing, scoreInWords()};
    if (scene.phase != Phase::Over && !scene.lesson.empty()) {
        result.text =
            (scene.lesson[0].amount < 0 ? tr("%1 loses what it drew.") : tr("%1 gains beads."))
                .arg(nameOf(side));
    }
    return result;
}

void DuelWindow::follow() {
    const Playback& playback = m_model.playback(m_model.sideOnShow());
    m_board->display(playback);
    m_caption->display(caption(), artOf(setup()));
    const bool isRunning = m_model.isRunning();
    // The score must not tell the end of the game that is being shown.
    if (!isRunning || playback.scene().showsResult()) {
        const Score score = m_model.score();
        m_score->setText(Names::number(score.wins) + " : " + Names::number(score.losses) + draws());
        m_score->setAccessibleName(scoreInWords());
    }
    for (const Side side : bothSides) {
        const auto& [group, name, outlook] = m_seats[indexOf(side)];
        if (name->text() != nameOf(side)) {
            name->setText(nameOf(side));
            group->setAccessibleName(nameOf(side));
        }
        outlook->setText(m_model.playback(side).scene().brain->isUnbeatable()
                             ? tr("Nobody can beat it.")
                             : tr("A person can still beat it."));
    }
    m_watch->setText(isRunning ? tr("Stop") : tr("Watch"));
    m_watch->setIcon(iconOf(isRunning ? Icon::Stop : Icon::Play));
    m_watch->setEnabled(isRunning || !m_model.duel().stuckSide());
    m_atOnce->setEnabled(!m_model.duel().stuckSide());
    m_undo->setEnabled(m_model.canUndo());
}

void DuelWindow::showEvent(QShowEvent* /*event*/) {
    tools().widgetForAction(m_watch)->setFocus();
}

void DuelWindow::closeEvent(QCloseEvent* /*event*/) {
    m_model.stop();
}

} // namespace hexapawn
