#include "core/formats/written_game.h"

#include "core/base/refusal.h"
#include "core/formats/text_file.h"

namespace hexapawn {
namespace {

constexpr QStringView pausedWord = u"paused";
constexpr QStringView resignsWord = u"resigns";

/// All that matters in a game is ASCII, so signs and control characters are passed over, whatever
/// an editor's encoding has made of them.
bool isGap(QChar character) {
    return !character.isLetterOrNumber();
}

} // namespace

/// Follows one line through a machine's boxes.
class WrittenGame::Reader {
public:
    Reader(const Machine& machine, QStringView line)
        : m_machine(machine), m_map(machine.boxMap()), m_notation(m_map.variant().notation()),
          m_rest(line) {}

    Game read() {
        while (findWord()) {
            if (m_game.turns() == 0 && (take(u"game") || take(u"spiel"))) {
                continue;
            }
            if (m_game.turns() == 0 && take(pausedWord)) {
                m_game.setTeaches(false);
            } else if (take(resignsWord)) {
                resign();
            } else {
                takeMove();
            }
        }
        return m_game;
    }

private:
    /// Skips punctuation, move numbers and results such as `1-0`; false at the line's end.
    bool findWord() {
        const bool skipsNumbers = !m_notation.movesAreNumbers();
        while (!m_rest.isEmpty() && (isGap(m_rest[0]) || (skipsNumbers && m_rest[0].isDigit()))) {
            m_rest = m_rest.mid(1);
        }
        return !m_rest.isEmpty();
    }

    bool take(QStringView word) {
        const bool found = m_rest.startsWith(word, Qt::CaseInsensitive) &&
                           (m_rest.size() == word.size() || !m_rest[word.size()].isLetter());
        m_rest = m_rest.mid(found ? word.size() : 0);
        return found;
    }

    void takeMove() {
        const GameGraph& graph = m_map.graph();
        const auto [length, move, objection] = m_notation.readMove(m_rest, graph.code(m_written));
        if (length == 0) {
            const auto* const end = std::ranges::find_if(m_rest, [](QChar character) {
                return character.isSpace() || QStringView(u",;").contains(character);
            });
            throw Refusal(tr("%1 is not a move.").arg(inQuotes({m_rest.begin(), end})) + u' ' +
                          m_notation.howToWriteMoves());
        }
        const QStringView text = m_rest.left(length);
        m_rest = m_rest.mid(length);
        if (m_game.isOver()) {
            throw Refusal(tr("%1 comes after the end of the game. Put each game on its own line.")
                              .arg(printable(text)));
        }
        if (!objection.isEmpty()) {
            throw Refusal(
                tr("%1 is illegal on turn %2. %3")
                    .arg(printable(text), QString::number(m_game.turns() + 1), objection));
        }
        const Node& node = m_map.node(m_node);
        const int branch = branchFor(move);
        if (!m_machine.allows(node, branch)) {
            throw Refusal(tr("the machine cannot play %1, because that bead is gone from box %2.")
                              .arg(printable(text), QString::number(numberOf(node.box))));
        }
        m_written = graph.after(m_written, move);
        m_game.play(graph, node.moves[branch]);
        m_node = node.next[branch];
    }

    /// In a symmetric position a legal move may share the arrow of its image. From there on, the
    /// game is read and stored as that image.
    int branchFor(Move move) {
        const GameGraph& graph = m_map.graph();
        const auto through = [&](Symmetry symmetry) {
            return graph.image(m_written, symmetry) == m_game.position()
                       ? m_map.node(m_node).branchOf(graph.image(m_written, move, symmetry))
                       : std::nullopt;
        };
        if (const auto branch = through(m_reading)) {
            return *branch;
        }
        m_reading = *std::ranges::find_if(
            graph.symmetries(), [&](Symmetry symmetry) { return through(symmetry).has_value(); });
        return through(m_reading).value();
    }

    void resign() {
        const Node& node = m_map.node(m_node);
        if (m_game.isOver() || !node.opensBox()) {
            throw Refusal(tr("only the machine resigns, and only when it is its turn."));
        }
        if (!m_machine.resignsAt(node)) {
            throw Refusal(tr("the machine cannot resign, because box %1 is not empty.")
                              .arg(numberOf(node.box)));
        }
        m_game.resign();
    }

    const Machine& m_machine;
    const BoxMap& m_map;
    const Notation& m_notation;
    QStringView m_rest;
    Game m_game;
    NodeId m_node = NodeId::Start;
    /// The position on the writer's board, and what takes it to that of the game.
    PositionId m_written = PositionId::Start;
    Symmetry m_reading = Symmetry::Identity;
};

QString WrittenGame::write(const Variant& variant, const Game& game) {
    QString line = game.teaches() ? QString() : pausedWord.toString() + ": ";
    for (const Move move : game.moves()) {
        line += variant.notation().moveText(move);
        line += u' ';
    }
    return game.resigned() ? line.append(resignsWord) : std::move(line).trimmed();
}

Game WrittenGame::readSoFar(const Machine& machine, QStringView line) {
    return Reader(machine, line).read();
}

Game WrittenGame::readNext(const Brain& brain, QStringView line) {
    if (brain.games() >= Brain::maxGames) {
        throw Refusal(explain(Standstill::GameLimit));
    }
    const Game game = readSoFar(brain.machine(), line);
    if (!game.isOver()) {
        throw Refusal(tr("the game is unfinished: turn %1 is missing.").arg(game.turns() + 1));
    }
    return game;
}

Brain WrittenGame::learnAll(Brain brain, QStringView text) {
    const int gamesBefore = brain.games();
    for (int number = 1; !text.isEmpty(); ++number) {
        QStringView line = takeLine(text);
        line.truncate(std::ranges::find(line, u'#') - line.begin());
        try {
            if (!std::ranges::all_of(line, isGap)) {
                brain.record(readNext(brain, line));
            }
        } catch (const Refusal& refusal) {
            throw refusal.at(tr("line %1").arg(number));
        }
    }
    if (brain.games() == gamesBefore) {
        throw Refusal(tr("the file holds no games. Put each game on its own line.") + u' ' +
                      brain.setup().variant->notation().howToWriteMoves());
    }
    return brain;
}

} // namespace hexapawn
