#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"
#include "core/written/import.h"
#include "tests/support/games.h"

#include <QRegularExpression>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

enum class Spelling : std::uint8_t { Usual, FromOne, FromZero, RowAndColumn, SticksLeft };
enum class GameLayout : std::uint8_t {
    Plain,
    AfterAName,
    EnglishSides,
    GermanSides,
    InACell,
    ColumnPerTurn,
    ColumnPerSide,
    LinePerSide
};

struct WrittenToken {
    enum class Kind : std::uint8_t { Move, Side, Number };

    Kind kind = Kind::Move;
    QString text;
    /// The side that it names, or in whose column or line it stands.
    Side side = Side::First;
};

/// A game as tokens. It knows what they say without the help of any reader.
class Manuscript {
public:
    Manuscript(const Setup& setup, Spelling spelling, GameLayout layout, Generator& generator)
        : m_setup(setup), m_graph(setup.variant->graph()), m_spelling(spelling), m_layout(layout),
          m_generator(generator) {
        m_tokens = anyGame();
    }

    /// Changes, inserts or deletes one token.
    void damage() {
        const int kind = m_generator.below(3);
        const int size = static_cast<int>(m_tokens.size());
        const auto place = m_tokens.begin() + m_generator.below(kind == 1 ? size + 1 : size);
        if (kind == 0) {
            *place = anyToken();
        } else if (kind == 1) {
            m_tokens.insert(place, anyToken());
        } else {
            m_tokens.erase(place);
        }
    }

    [[nodiscard]] QString text() const {
        const QString start =
            m_spelling == Spelling::SticksLeft ? m_setup.variant->textOf({}) + " -> " : QString();
        const QString first = nameOf(Side::First);
        const QString second = nameOf(Side::Second);
        switch (m_layout) {
        case GameLayout::AfterAName:
            return "Mia " + start + joined(", ");
        case GameLayout::InACell:
            return "Game,Moves,Seconds\n7,\"" + start + joined(" ") + "\",47";
        case GameLayout::ColumnPerTurn:
            return "Spiel" + (';' + first + ';' + second).repeated(8) + "\n7;" + start +
                   joined(";");
        case GameLayout::ColumnPerSide:
            return "Game\t" + first + '\t' + second + "\n7\t" + start + joined(" ", Side::First) +
                   '\t' + joined(" ", Side::Second);
        case GameLayout::LinePerSide:
            return first + ": " + start + joined(" ", Side::First) + '\n' + second + ": " +
                   joined(" ", Side::Second);
        default:
            return start + joined(" ");
        }
    }

    [[nodiscard]] bool has(int number) const {
        return joined(" ").contains(QRegularExpression(QString("\\b%1\\b").arg(number)));
    }

    /// Whether the tokens, as they are now, say that game.
    [[nodiscard]] bool says(const Entry& entry) const {
        const auto grid = m_setup.variant->notation().grid();
        const bool isFromZero =
            grid && has(0) &&
            !has(m_spelling == Spelling::RowAndColumn ? grid->ranks : grid->files * grid->ranks);
        const int first = isFromZero ? 0 : 1;
        // Only its pawns tell which way up a board is.
        return says(entry, first, false) ||
               (grid && grid->squaresInAMove == 2 && says(entry, first, true));
    }

private:
    [[nodiscard]] bool says(const Entry& entry, int first, bool isUpsideDown) const {
        Game game;
        std::vector<WrittenToken> tokens = m_tokens;
        const bool isBySide = m_layout >= GameLayout::ColumnPerSide;
        while (!tokens.empty()) {
            auto token = isBySide ? std::ranges::find(tokens, game.toMove(), &WrittenToken::side)
                                  : tokens.begin();
            const bool isInTurn = token != tokens.end();
            token = isInTurn ? token : tokens.begin();
            if (token->kind == WrittenToken::Kind::Move) {
                if (!isInTurn || game.turns() == entry.game.turns()) {
                    return false;
                }
                const Move move = entry.game.moves()[game.turns()];
                if (token->text != spell(game.position(), move, first, isUpsideDown)) {
                    return false;
                }
                game.play(m_graph, move);
            } else if (!entry.hasNote() && !isTrueOf(*token, game, entry.game)) {
                return false;
            }
            tokens.erase(token);
        }
        // The ninth mark may be left out.
        return game.isOver() || (m_graph.hasDraws() && game.turns() == 8);
    }

    /// A side is the next to move or the winner, and a number counts the games or the turns.
    static bool isTrueOf(const WrittenToken& token, const Game& soFar, const Game& whole) {
        if (token.kind == WrittenToken::Kind::Side) {
            return soFar.isOver() ? whole.valueFor(token.side) == Value::Win
                                  : token.side == soFar.toMove();
        }
        return soFar.turns() == 0 || token.text.toInt() == soFar.turns() + 1 ||
               token.text.toInt() == (soFar.turns() / 2) + 1;
    }

    [[nodiscard]] QString spell(PositionId position, Move move, int first,
                                bool isUpsideDown = false) const {
        const Notation& notation = m_setup.variant->notation();
        if (m_spelling == Spelling::Usual) {
            return notation.moveText(move);
        }
        if (m_spelling == Spelling::SticksLeft) {
            return m_setup.variant->textOf(m_graph.after(position, move));
        }
        const SquareGrid grid = notation.grid().value();
        QStringList squares = notation.moveText(move).replace('x', '-').split('-');
        for (QString& square : squares) {
            const int column = square[0].unicode() - 'a';
            const int rank = square[1].digitValue();
            const int row = isUpsideDown ? rank - 1 : grid.ranks - rank;
            square = m_spelling == Spelling::RowAndColumn
                         ? QString("(%1,%2)").arg(row + first).arg(column + first)
                         : QString::number((row * grid.files) + column + first);
        }
        return squares.join('-');
    }

    [[nodiscard]] QString nameOf(Side side) const {
        if (m_layout == GameLayout::GermanSides || m_layout == GameLayout::ColumnPerTurn) {
            return side == m_setup.side ? "Maschine" : "Mensch";
        }
        if (m_graph.hasDraws()) {
            return side == Side::First ? "X" : "O";
        }
        return m_setup.variant->notation().sideWord(side);
    }

    [[nodiscard]] QString joined(const QString& joint, std::optional<Side> side = {}) const {
        QStringList texts;
        for (const WrittenToken& token : m_tokens) {
            if (side.value_or(token.side) == token.side) {
                texts << token.text;
            }
        }
        return texts.join(joint);
    }

    std::vector<WrittenToken> anyGame() {
        const bool isFromZero = m_spelling == Spelling::FromZero ||
                                (m_spelling == Spelling::RowAndColumn && m_generator.below(2) == 0);
        std::vector<WrittenToken> tokens;
        for (Game game; !game.isOver();) {
            const Moves& moves = m_graph.moves(game.position());
            const Move move = moves[m_generator.below(moves.size())];
            if (m_layout == GameLayout::EnglishSides || m_layout == GameLayout::GermanSides) {
                tokens.push_back({WrittenToken::Kind::Side, nameOf(game.toMove()), game.toMove()});
            }
            tokens.push_back({WrittenToken::Kind::Move,
                              spell(game.position(), move, isFromZero ? 0 : 1), game.toMove()});
            game.play(m_graph, move);
        }
        return tokens;
    }

    WrittenToken anyToken() {
        const Side side = bothSides[m_generator.below(2)];
        const auto grid = m_setup.variant->notation().grid();
        const bool isOneNumberAMove =
            !grid || (grid->squaresInAMove == 1 &&
                      (m_spelling == Spelling::FromOne || m_spelling == Spelling::FromZero));
        switch (m_generator.below(5)) {
        case 0:
            return {WrittenToken::Kind::Side, nameOf(side), side};
        case 1:
            // Among a pawn's numbered squares, a single one is a move in short notation.
            if (!isOneNumberAMove && m_spelling != Spelling::Usual) {
                return {WrittenToken::Kind::Number, "40", side};
            }
            return {isOneNumberAMove ? WrittenToken::Kind::Move : WrittenToken::Kind::Number,
                    QString::number(m_generator.below(14)), side};
        case 2:
            return {WrittenToken::Kind::Move,
                    grid ? QStringList{"e6", "a0", "b7"}[m_generator.below(3)] : "31", side};
        default:
            const std::vector<WrittenToken> other = anyGame();
            return other[m_generator.below(static_cast<int>(other.size()))];
        }
    }

    Setup m_setup;
    const GameGraph& m_graph;
    Spelling m_spelling;
    GameLayout m_layout;
    Generator& m_generator;
    std::vector<WrittenToken> m_tokens;
};

} // namespace

class WrittenDamageTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheGameThatTheTextSaysOrAMistake_data() {
        QTest::addColumn<int>("game");
        QTest::addColumn<int>("spelling");
        const QStringList games{"3x3", "4x4", "noughts", "nim"};
        for (int game = 0; game < games.size(); ++game) {
            for (const int spelling : game == 3 ? QList{0, 4} : QList{0, 1, 2, 3}) {
                QTest::addRow("%s, spelling %d", qPrintable(games[game]), spelling)
                    << game << spelling;
            }
        }
    }

    void givesTheGameThatTheTextSaysOrAMistake() {
        QFETCH(const int, game);
        QFETCH(const int, spelling);
        const std::array variants{pawns::variant({3, 3}), pawns::variant({4, 4}),
                                  noughts::variant(), nim::variant({12, 3, true})};
        Generator generator(17);
        int mistakes = 0;
        int games = 0;
        for (const Side side : bothSides) {
            const Setup setup{variants.at(game), side, BoxSet::All};
            for (int round = 0; round < 800; ++round) {
                Manuscript manuscript(setup, static_cast<Spelling>(spelling),
                                      static_cast<GameLayout>(round % 8), generator);
                // Without a 0, nothing tells that the squares are counted from 0.
                const bool isSound =
                    round < 80 && (spelling < 2 || spelling == 4 || manuscript.has(0));
                if (!isSound) {
                    manuscript.damage();
                }
                const QString text = manuscript.text();
                Sheet sheet(setup, text);
                while (!sheet.isRead()) {
                    sheet.readOn();
                }
                const std::vector<Entry> entries = sheet.takeEntries();
                if (!isSound && std::ranges::any_of(entries, &Entry::isMistake)) {
                    ++mistakes;
                    continue;
                }
                const Entry& entry = entries.back();
                QVERIFY2(entry.verdict == Entry::Verdict::Game && manuscript.says(entry),
                         qPrintable(text + " => " + WrittenGame::write(setup, entry.game) + ' ' +
                                    entry.remark));
                games += isSound ? 0 : 1;
            }
        }
        QVERIFY(mistakes > 700 && games > 0);
    }
};

TEST_SUITE(WrittenDamageTest)
#include "written_damage_test.moc"
