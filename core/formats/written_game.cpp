#include "core/formats/written_game.h"

#include "core/formats/refusal.h"
#include "core/formats/rule_text.h"

namespace hexapawn {
namespace {

constexpr QStringView pausedWord = u"paused";
constexpr QStringView resignsWord = u"resigns";

bool isGap(QChar character) {
    return character.isSpace() ||
           QStringView(u",;.:()\"'“”‘’…•|!\uFEFF\u200B\x1A").contains(character);
}

bool isConnector(QChar character) {
    return character.isSpace() || character.category() == QChar::Punctuation_Dash ||
           QStringView(u"xX×*:−>→").contains(character);
}

bool isDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

} // namespace

/// Finds the moves and words in a line, whatever people put between them.
class WrittenGame::Scanner {
public:
    explicit Scanner(QStringView line) : m_rest(line) {}

    /// Skips punctuation, move numbers and results such as `1-0`; false at the line's end.
    bool findWord() {
        skip([](QChar character) {
            return isGap(character) || isDigit(character) ||
                   character.category() == QChar::Punctuation_Dash;
        });
        return !m_rest.isEmpty();
    }

    bool take(QStringView word) {
        const bool found = m_rest.startsWith(word, Qt::CaseInsensitive) &&
                           (m_rest.size() == word.size() || !m_rest[word.size()].isLetter());
        m_rest = m_rest.mid(found ? word.size() : 0);
        return found;
    }

    Written takeMove() {
        const QStringView start = m_rest;
        const auto from = takeSquare();
        skip(isConnector);
        const auto to = takeSquare();
        if (!from || !to) {
            const auto length = std::ranges::find_if(start, isGap) - start.begin();
            throw Refusal(tr("%1 is not a move. Write moves like a1-a2 or b3xa2.")
                              .arg(inQuotes(start.left(length))));
        }
        return {{*from, *to}, start.chopped(m_rest.size())};
    }

private:
    void skip(auto isSkipped) {
        m_rest =
            m_rest.mid(std::find_if_not(m_rest.begin(), m_rest.end(), isSkipped) - m_rest.begin());
    }

    std::optional<Square> takeSquare() {
        if (m_rest.size() < 2) {
            return std::nullopt;
        }
        const char16_t file = m_rest[0].toLower().unicode();
        if (file < u'a' || file > u'z' || !isDigit(m_rest[1]) ||
            (m_rest.size() > 2 && isDigit(m_rest[2]))) {
            return std::nullopt;
        }
        const Square square{file - u'a', m_rest[1].unicode() - u'1'};
        m_rest = m_rest.mid(2);
        return square;
    }

    QStringView m_rest;
};

QString WrittenGame::write(const PlayTable& table, const Game& game) {
    QString line = game.teaches() ? QString() : pausedWord.toString() + ": ";
    for (const Move move : game.moves(table)) {
        line += textOf(move);
        line += u' ';
    }
    return game.resigned() ? line.append(resignsWord) : std::move(line).trimmed();
}

void WrittenGame::play(const Machine& machine, Game& game, const Written& written, bool& inMirror) {
    const PlayTable& table = machine.table();
    if (game.isOver()) {
        throw Refusal(tr("%1 comes after the end of the game. Put each game on its own line.")
                          .arg(written.text));
    }
    Move move = inMirror ? table.board().mirrored(written.move) : written.move;
    if (const auto fault = table.position(game.node()).faultOf(move)) {
        throw Refusal(
            tr("%1 is illegal on turn %2. %3")
                .arg(written.text, QString::number(game.turns() + 1), RuleText::of(*fault)));
    }
    auto choice = table.choiceOf(game.node(), move);
    if (!choice) {
        // A legal move without an arrow: the c-pawn in the symmetric box of the classic set.
        inMirror = true;
        move = table.board().mirrored(move);
        choice = table.choiceOf(game.node(), move);
    }
    const BoxId box = table.node(game.node()).box;
    if (box != BoxId::None && machine.count({box, static_cast<Marker>(choice.value())}) == 0) {
        throw Refusal(tr("the machine cannot play %1, because that bead is gone from box %2.")
                          .arg(written.text)
                          .arg(numberOf(box)));
    }
    game.play(table, choice.value());
}

void WrittenGame::resign(const Machine& machine, Game& game) {
    const BoxId box = machine.table().node(game.node()).box;
    if (game.isOver() || box == BoxId::None) {
        throw Refusal(tr("only the machine resigns, and only when it is its turn."));
    }
    if (machine.total(box) > 0) {
        throw Refusal(
            tr("the machine cannot resign, because box %1 is not empty.").arg(numberOf(box)));
    }
    game.resign();
}

Game WrittenGame::readSoFar(const Machine& machine, QStringView line) {
    Game game;
    bool inMirror = false;
    for (Scanner scanner(line); scanner.findWord();) {
        if (game.turns() == 0 && (scanner.take(u"game") || scanner.take(u"spiel"))) {
            continue;
        }
        if (game.turns() == 0 && scanner.take(pausedWord)) {
            game.setTeaches(false);
        } else if (scanner.take(resignsWord)) {
            resign(machine, game);
        } else {
            play(machine, game, scanner.takeMove(), inMirror);
        }
    }
    return game;
}

void WrittenGame::learn(Brain& brain, QStringView line) {
    if (brain.games() >= Brain::maxGames) {
        throw Refusal(RuleText::of(Standstill::GameLimit));
    }
    const Game game = readSoFar(brain.machine(), line);
    if (!game.isOver()) {
        throw Refusal(brain.table().position(game.node()).toMove() == Side::White
                          ? tr("the game is unfinished: White can still move.")
                          : tr("the game is unfinished: Black can still move."));
    }
    brain.record(game);
}

Brain WrittenGame::learnAll(Brain brain, const QString& text) {
    QString lines = text;
    lines.replace(QStringLiteral("\r\n"), QStringLiteral("\n"));
    for (const char16_t lineEnd : std::u16string_view(u"\r\v\f\x85\u2028\u2029")) {
        lines.replace(QChar(lineEnd), u'\n');
    }
    const int gamesBefore = brain.games();
    int number = 0;
    for (QStringView line : QStringView(lines).tokenize(u'\n')) {
        ++number;
        if (const auto comment = line.indexOf(u'#'); comment >= 0) {
            line.truncate(comment);
        }
        if (std::ranges::all_of(line, isGap)) {
            continue;
        }
        try {
            learn(brain, line);
        } catch (const Refusal& refusal) {
            throw refusal.at(tr("line %1").arg(number));
        }
    }
    if (brain.games() == gamesBefore) {
        throw Refusal(tr("the file holds no games. Write one a line, such as: a1-a2 b3-b2 c1-c2"));
    }
    return brain;
}

} // namespace hexapawn
