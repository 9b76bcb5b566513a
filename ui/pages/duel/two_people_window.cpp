#include "ui/pages/duel/two_people_window.h"

#include "ui/games/presentation.h"
#include "ui/look/views/bar.h"
#include "ui/look/words/account.h"
#include "ui/table/strips/guide_views.h"

#include <QFont>
#include <QGridLayout>
#include <QKeySequence>

namespace hexapawn {

namespace {

class RulePictures : public PartsWidget {
public:
    RulePictures(const Setup& setup, QWidget* parent)
        : PartsWidget(QAccessible::Graphic, parent), m_setup(setup) {
        setAccessibleName(wordsOf(setup).rules().join(u' '));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintGround(painter, rect(), Theme::current().group);
        const QRectF upper(0, 0.02 * height(), width(), 0.48 * height());
        paintExamples(painter, upper, m_setup, Topic::Moving, 0.8 * em());
        paintExamples(painter, upper.translated(0, upper.height()), m_setup, Topic::Winning,
                      0.8 * em());
    }

private:
    Setup m_setup;
};

} // namespace

TwoPeopleWindow::TwoPeopleWindow(const Variant* variant, const Playback& playback, QSize size)
    : SideWindow(size), m_setup(Setup::of(variant, Side::Second, {})), m_board(new BoardView(this)),
      m_caption(new CaptionCard(this)) {
    setWindowTitle(tr("Two people"));
    Bar* bar = &tools();
    bar->addButton(Icon::NewGame, tr("New game"), {QKeySequence::New}, [this] { newGame(); });
    m_undo = bar->addButton(Icon::Undo, tr("Undo"), {QKeySequence::Undo}, [this] { undo(); });
    bar->addStretch();
    bar->addButton(Icon::Box, tr("Back to the machine"), {}, [this] { close(); });

    auto* grid = new QGridLayout(centralWidget());
    grid->addWidget(m_board, 0, 0, 2, 1);
    grid->addWidget(m_caption, 0, 1);
    grid->addWidget(new RulePictures(m_setup, this), 1, 1);
    grid->setRowStretch(0, 1);
    grid->setRowStretch(1, 4);

    QFont large = font();
    large.setPixelSize(std::max(qRound(emOf(large)), size.height() / 42));
    centralWidget()->setFont(large);

    connect(m_board, &BoardView::moveChosen, this,
            [this, &playback](Move move) { play(move, glideTimeAt(playback.speed())); });
    connect(m_board, &BoardView::moveDropped, this, [this](Move move) { play(move, 0); });
    connect(m_board, &BoardView::newGameRequested, this, &TwoPeopleWindow::newGame);
    connect(m_board, &BoardView::skipRequested, this, [this] {
        m_progress = 1;
        showBoard();
    });
    connect(m_board, &BoardView::objected, this,
            [this](const Caption& why) { m_caption->display(why, artOf(m_setup)); });
    connect(m_board, &BoardView::objectionLifted, this, &TwoPeopleWindow::showAll);
    connect(m_caption, &CaptionCard::offerTaken, this, &TwoPeopleWindow::newGame);
    connect(&m_animator, &Animator::elapsed, this, [this](double milliseconds) {
        m_progress = std::min(1.0, m_progress + (milliseconds / m_glideTime));
        showBoard();
    });
    showAll();
    m_board->setFocus();
}

void TwoPeopleWindow::play(Move move, double glideTime) {
    m_games.push_back(game());
    m_games.back().play(variant()->graph(), move);
    m_glideTime = glideTime;
    m_progress = glideTime > 0 ? 0 : 1;
    showAll();
}

void TwoPeopleWindow::newGame() {
    m_games.emplace_back();
    m_progress = 1;
    showAll();
}

void TwoPeopleWindow::undo() {
    m_games.pop_back();
    m_progress = 1;
    showAll();
}

Caption TwoPeopleWindow::caption() const {
    const GameWords& words = wordsOf(m_setup);
    const QString lastMove = Account::lastMoveIn(game(), words);
    if (!game().isOver()) {
        return {tr("%1 to move").arg(words.sideName(game().toMove())),
                words.phrase(Phrase::HowToMove), game().toMove(), Offer::Nothing, lastMove};
    }
    const Side winner = game().valueFor(Side::First) == Value::Win ? Side::First : Side::Second;
    Caption result{tr("%1 wins!").arg(words.sideName(winner)), words.endingAt(game().position()),
                   winner, Offer::PlayAgain, lastMove};
    if (game().valueFor(winner) == Value::Draw) {
        result.title = tr("A draw");
        result.picture = Icon::Check;
    }
    return result;
}

void TwoPeopleWindow::showBoard() {
    const bool isGliding = m_progress < 1;
    m_animator.setRunning(isGliding);
    BoardState state{
        variant(), Side::First,
        (isGliding ? game().upTo(variant()->graph(), game().turns() - 1) : game()).position()};
    state.lastMove = game().turns() > 0 ? std::optional(game().moves().back()) : std::nullopt;
    state.progress = m_progress;
    state.showsEnding = game().isOver() && !isGliding;
    state.showsFlag = state.showsEnding && game().valueFor(Side::First) != Value::Draw;
    state.takesMoves = !game().isOver() && !isGliding;
    m_board->display(state, {isGliding, state.showsEnding});
}

void TwoPeopleWindow::showAll() {
    showBoard();
    m_caption->display(caption(), artOf(m_setup));
    m_undo->setEnabled(m_games.size() > 1);
}

void TwoPeopleWindow::keyPressEvent(QKeyEvent* event) {
    if (event->text().size() == 1) {
        m_board->type(event->text().at(0).toLower());
    }
    event->ignore();
}

} // namespace hexapawn
