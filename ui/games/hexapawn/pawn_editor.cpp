#include "ui/games/hexapawn/pawn_editor.h"

#include "core/games/hexapawn/hexapawn.h"
#include "ui/games/hexapawn/rule_picture.h"
#include "ui/games/hexapawn/start_board.h"
#include "ui/look/views/choice_row.h"
#include "ui/look/views/stepper.h"

namespace hexapawn::pawns {
namespace {

QStringList rowsOf(const Position& position) {
    return QString::fromStdString(position.text()).split(u'/');
}

/// Of the first rule that is not Hexapawn's.
std::optional<RulePicture> pictureOfTwist(const Options& options) {
    if (options.step != Options().step) {
        return RulePicture::ofStep(options.step);
    }
    if (options.capture != Options().capture) {
        return RulePicture::ofCapture(options.capture);
    }
    if (options.mustCapture) {
        return RulePicture::ofDuty(options);
    }
    return options.blocked != Options().blocked
               ? std::optional(RulePicture::ofBeingBlocked(options.blocked))
               : std::nullopt;
}

} // namespace

template <typename Value>
void PawnEditor::addRow(const QString& heading, Value Options::* option,
                        const QList<std::pair<Value, QString>>& values, auto pictureOf) {
    auto* row = m_rows.emplace_back(new ChoiceRow(heading, 4, this));
    for (const auto& each : values) {
        const auto withIt = [this, option, value = each.first] {
            Options options = m_start.options();
            options.*option = value;
            return options;
        };
        row->add(
            each.second,
            [=](QPainter& painter, const QRectF& room) {
                pictureOf(withIt()).cropped().paint(painter, room, Theme::current());
            },
            [this, withIt] { emit edited(choicesFor(m_start, withIt())); });
    }
    m_followers.emplace_back([=, this] {
        const auto chosen =
            std::ranges::find(values, m_start.options().*option, &std::pair<Value, QString>::first);
        row->display(static_cast<int>(chosen - values.begin()));
    });
}

PawnEditor::PawnEditor(QWidget* parent)
    : GameEditor(parent), m_board(new StartBoard(this)),
      m_width(new Stepper(tr("Narrower"), tr("Wider"), this)),
      m_height(new Stepper(tr("Shorter"), tr("Taller"), this)) {
    const std::pair ahead(Reach::Ahead, tr("ahead"));
    const std::pair slant(Reach::Slant, tr("at a slant"));
    const std::pair both(Reach::Both, tr("both ways"));
    addRow(tr("A pawn steps"), &Options::step, {ahead, slant, both},
           [](const Options& options) { return RulePicture::ofStep(options.step); });
    addRow(tr("A pawn captures"), &Options::capture,
           {ahead, slant, both, {Reach::None, tr("never")}},
           [](const Options& options) { return RulePicture::ofCapture(options.capture); });
    addRow(tr("A side that can capture"), &Options::mustCapture,
           {{false, tr("may")}, {true, tr("must")}}, RulePicture::ofDuty);
    m_followers.emplace_back([this, duty = m_rows.last()] {
        duty->setEnabled(m_start.options().capture != Reach::None);
    });
    addRow(tr("A side with no move"), &Options::blocked,
           {{WhenBlocked::Loses, tr("loses")},
            {WhenBlocked::Wins, tr("wins")},
            {WhenBlocked::Draws, tr("draws")}},
           [](const Options& options) { return RulePicture::ofBeingBlocked(options.blocked); });

    connect(m_board, &StartBoard::edited, this,
            [this](const Position& start) { emit edited(choicesFor(start, start.options())); });
    connect(m_width, &Stepper::stepped, this, &PawnEditor::changeWidth);
    connect(m_height, &Stepper::stepped, this, &PawnEditor::changeHeight);
    setFocusProxy(m_board);
}

void PawnEditor::changeWidth(int by) {
    QStringList rows = rowsOf(m_start);
    for (QString& row : rows) {
        // A new column has the pawns of its neighbour.
        row = by < 0 ? row.chopped(1) : row + row.right(1).replace(u'#', u'.');
    }
    emit edited(choicesFor(Position::fromText(rows.join(u'/')), m_start.options()));
}

void PawnEditor::changeHeight(int by) {
    QStringList rows = rowsOf(m_start);
    const QString empty(m_start.size().files, u'.');
    if (by > 0) {
        rows.insert(rows.size() / 2, empty);
    } else {
        rows.removeAt(rows.contains(empty) ? rows.indexOf(empty) : rows.size() / 2);
    }
    emit edited(choicesFor(Position::fromText(rows.join(u'/')), m_start.options()));
}

void PawnEditor::display(const Choices& choices) {
    m_start = startIn(choices);
    m_board->display(m_start);
    const auto [files, ranks] = m_start.size();
    m_width->display(tr("%1 wide").arg(files), files > BoardSize::minSide,
                     files < BoardSize::maxSide);
    m_height->display(tr("%1 tall").arg(ranks), ranks > BoardSize::minSide,
                      ranks < BoardSize::maxSide);
    for (const auto& follow : m_followers) {
        follow();
    }
}

int PawnEditor::heightWhenStacked(int width) const {
    return width + (2 * rowHeight()) +
           (static_cast<int>(m_rows.size()) *
            (ChoiceRow::headingHeight(font()) + (width / 4) + gap()));
}

void PawnEditor::place(const QRect& board, const QRect& rules) {
    m_board->setGeometry(board.adjusted(0, 0, 0, -rowHeight() - gap()));
    const QRect stepper(board.left(), board.bottom() + 1 - rowHeight(), (board.width() - gap()) / 2,
                        rowHeight());
    m_width->setGeometry(stepper);
    m_height->setGeometry(stepper.translated(stepper.width() + gap(), 0));
    const int pitch = (rules.height() + gap()) / static_cast<int>(m_rows.size());
    for (int row = 0; row < m_rows.size(); ++row) {
        m_rows[row]->setGeometry(rules.left(), rules.top() + (row * pitch), rules.width(),
                                 pitch - gap());
    }
}

void PawnEditor::paintGame(QPainter& painter, const QRectF& room, const Choices& choices) const {
    const Position start = startIn(choices);
    const auto twist = pictureOfTwist(start.options());
    RulePicture{start}.paint(painter, room.adjusted(0, 0, twist ? -0.45 * room.width() : 0, 0),
                             Theme::current());
    if (twist) {
        twist->cropped().paint(painter, room.adjusted(0.59 * room.width(), 0, 0, 0),
                               Theme::current());
    }
}

std::vector<GameExample> PawnEditor::examples() const {
    const auto game = [](const char* start, const Options& options = {}) {
        return choicesFor(Position::fromText(start), options);
    };
    const char* const usual = "BBB/.../WWW";
    const Options breakthrough{.step = Reach::Both};
    const Options dawson{.mustCapture = true};
    return {
        {QStringLiteral("Hexapawn"), tr("Is it better to move first, or second?"), game(usual)},
        {tr("The smallest"), tr("Can you draw every possible game on one sheet?"),
         game("BB/../WW")},
        {tr("Two against three"), tr("Is moving first worth a whole pawn?"), game("BBB/.../W.W")},
        {tr("A rock"), tr("Whom does the rock help more?"), game("BBBB/.#../WWWW")},
        {tr("Berolina pawns"), tr("Step and capture are swapped. Does the winner change too?"),
         game(usual, {.step = Reach::Slant, .capture = Reach::Ahead})},
        {tr("Breakthrough"), tr("Can a pawn ever be stuck here?"), game(usual, breakthrough)},
        {tr("Breakthrough, taller"), tr("Why does one more row need so many more boxes?"),
         game("BBB/.../.../WWW", breakthrough)},
        {tr("Dawson's chess"), tr("Capturing is a must. Can you use that as a trap?"),
         game(usual, dawson)},
        {tr("Dawson's chess, 4 wide"), tr("Does one more column change who wins?"),
         game("BBBB/..../WWWW", dawson)},
        {tr("Dawson's chess, 5 wide"), tr("Can you guess the winner from the narrower boards?"),
         game("BBBBB/...../WWWWW", dawson)},
        {tr("Stalemate"), tr("Being blocked is a draw. Can anyone still force a win?"),
         game(usual, {.blocked = WhenBlocked::Draws})},
        {tr("Blocked wins"), tr("Which good moves of Hexapawn are bad now?"),
         game(usual, {.blocked = WhenBlocked::Wins})}};
}

} // namespace hexapawn::pawns
