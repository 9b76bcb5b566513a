#include "ui/pages/import/entry_board.h"

#include "core/play/session.h"
#include "core/written/written_game.h"
#include "ui/games/presentation.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/style.h"
#include "ui/look/views/fields.h"
#include "ui/look/views/pill_button.h"
#include "ui/look/words/game_report.h"
#include "ui/table/board/board_view.h"

#include <QKeyEvent>
#include <QLabel>
#include <QVBoxLayout>

namespace hexapawn {

EntryBoard::EntryBoard(const Setup& setup, QWidget* parent)
    : QWidget(parent), m_setup(setup), m_board(new BoardView(m_playback, this)),
      m_words(new QLabel(this)), m_onlyMove(new PillButton(this)),
      m_takeBack(plainButton(tr("Take &back"), this)),
      m_resign(plainButton(tr("The machine &resigns"), this)) {
    m_playback.setSpeed(Speed::Instant);
    m_board->setForCopying();
    m_board->setMinimumSize((3 * leastTargetWidth) + 20, (3 * leastTargetWidth) + 20);
    m_words->setTextFormat(Qt::PlainText);
    m_words->setWordWrap(true);
    m_words->setAlignment(Qt::AlignTop);
    // The board must not move between clicks.
    m_words->setFixedHeight(5 * fontMetrics().lineSpacing());
    m_onlyMove->setPicture(Icon::Next);
    m_onlyMove->setAutoDefault(false);
    m_onlyMove->setMinimumHeight(leastTargetWidth);
    m_onlyMove->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_takeBack->setIcon(iconOf(Icon::Undo));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_board, 1);
    layout->addWidget(m_onlyMove);
    layout->addWidget(m_words);
    layout->addLayout(rowOf({m_takeBack, m_resign, nullptr}));

    for (const auto signal : {&BoardView::moveChosen, &BoardView::moveDropped}) {
        connect(m_board, signal, this, &EntryBoard::play);
    }
    connect(m_board, &BoardView::objected, this, [this](const Caption& why) {
        m_words->setText(sentences({why.title + u'.', why.text}));
    });
    connect(m_board, &BoardView::objectionLifted, this, &EntryBoard::describe);
    connect(m_onlyMove, &QPushButton::clicked, this,
            [this] { play(graph().moves(m_game.position())[0]); });
    connect(m_takeBack, &QPushButton::clicked, this, &EntryBoard::takeBack);
    connect(m_resign, &QPushButton::clicked, this, [this] {
        m_game.resign();
        finish();
    });
    display();
}

EntryBoard::~EntryBoard() {
    delete m_board; // Before the playback that it shows.
}

void EntryBoard::setSetup(const Setup& setup) {
    m_game = setup.variant == m_setup.variant ? m_game : Game();
    m_setup = setup;
    display();
}

void EntryBoard::goOnFrom(const Game& game) {
    m_game = game.upTo(graph(), game.turns() - (game.isOver() && !game.resigned() ? 1 : 0));
    m_game.setTeaches(game.teaches());
    display();
    m_board->setFocus();
}

void EntryBoard::play(Move move) {
    m_game.play(graph(), move);
    if (m_game.isOver()) {
        finish();
    } else {
        display();
    }
}

void EntryBoard::takeBack() {
    if (hasMoves()) {
        const bool teaches = m_game.teaches();
        m_game = m_game.upTo(graph(), m_game.turns() - 1);
        m_game.setTeaches(teaches);
        display();
    } else {
        emit emptyTakenBack();
    }
}

void EntryBoard::finish() {
    const Game game = std::exchange(m_game, {});
    display();
    emit finished(game);
}

void EntryBoard::display() {
    Session session(m_setup.variant, Person(), Person(), Generator());
    session.game = m_game;
    m_playback.show(session.atRest(), Mode::Play);

    const Moves& moves = graph().moves(m_game.position());
    if (moves.size() != 1 && m_onlyMove->hasFocus()) {
        m_board->setFocus();
    }
    m_onlyMove->setEnabled(moves.size() == 1);
    m_onlyMove->setDefault(moves.size() == 1);
    m_onlyMove->setText(
        moves.size() == 1 ? tr("Only move: %1").arg(m_setup.variant->notation().moveText(moves[0]))
                          : tr("Only move"));
    m_resign->setVisible(m_setup.rule.canEmptyABox());
    m_resign->setEnabled(m_game.toMove() == m_setup.side && hasMoves());
    describe();
    emit changed();
}

void EntryBoard::describe() {
    m_words->setText(tr("%1 to move.").arg(wordsOf(m_setup).sideName(m_game.toMove())) + u'\n' +
                     (hasMoves() ? WrittenGame::write(m_setup, m_game)
                                 : tr("Click where each move ends, for both sides.")));
}

void EntryBoard::keyPressEvent(QKeyEvent* event) {
    if (event->text().size() == 1) {
        m_board->type(event->text().at(0).toLower());
    }
    event->ignore();
}

} // namespace hexapawn
