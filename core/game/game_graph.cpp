#include "core/game/game_graph.h"

#include "core/base/refusal.h"

#include <QCoreApplication>

#include <unordered_map>

namespace hexapawn {

/// Finds and solves the positions, each after all its successors.
class GameGraph::Search {
    Q_DECLARE_TR_FUNCTIONS(GameGraph)

public:
    explicit Search(const Rules& rules) : m_rules(rules) { visit(rules.start(), Side::First); }

    std::vector<Entry> finished;
    std::unordered_map<PositionCode, PositionId> places;

private:
    void checkLength(int turnsToCome) const {
        if (m_path.size() + turnsToCome > maxTurns) {
            throw Refusal(tr("a game can last more than %1 turns").arg(maxTurns));
        }
    }

    [[nodiscard]] Moves movesAt(PositionCode code) const {
        const std::vector<Move> all = m_rules.moves(code);
        if (all.size() > maxMoves) {
            throw Refusal(tr("a position has more than %1 moves").arg(maxMoves));
        }
        Moves moves;
        for (const Move move : all) {
            moves.append(move);
        }
        return moves;
    }

    PositionId visit(PositionCode code, Side toMove) {
        if (const auto known = places.find(code); known != places.end()) {
            const Entry& entry = finished[indexOf(known->second)];
            if (entry.toMove != toMove) {
                throw Refusal(tr("a position can come up with either side to move"));
            }
            checkLength(entry.longestRest);
            return known->second;
        }
        if (m_path.contains(code)) {
            throw Refusal(tr("a position can come twice, so a game might never end"));
        }
        if (std::ssize(finished) + m_path.size() == maxPositions) {
            throw Refusal(tr("the game has more than 65,535 positions"));
        }
        checkLength(0);
        m_path.append(code);
        Entry entry{.code = code, .moves = movesAt(code), .toMove = toMove};
        entry.result = entry.moves.empty() ? m_rules.result(code) : winFor(other(toMove));
        for (int index = 0; index < entry.moves.size(); ++index) {
            entry.next[index] = visit(m_rules.after(code, entry.moves[index]), other(toMove));
            const Entry& next = finished[indexOf(entry.next[index])];
            entry.longestRest = std::max(entry.longestRest, next.longestRest + 1);
            if (valueFor(toMove, next.result) > valueFor(toMove, entry.result)) {
                entry.result = next.result;
            }
        }
        m_path.removeLast();
        finished.push_back(entry);
        return places[code] = static_cast<PositionId>(finished.size() - 1);
    }

    const Rules& m_rules;
    /// From the start to the position in hand.
    ShortList<PositionCode, maxTurns + 1> m_path;
};

GameGraph::GameGraph(const Rules& rules) {
    const Search search(rules);
    m_positions.assign(search.finished.rbegin(), search.finished.rend());
    const auto reversed = [&](PositionId place) {
        return static_cast<PositionId>(size() - 1 - indexOf(place));
    };
    for (int symmetry = 0; symmetry < rules.symmetryCount(); ++symmetry) {
        m_symmetries.push_back(static_cast<Symmetry>(symmetry));
    }
    for (Entry& entry : m_positions) {
        std::ranges::transform(entry.next, entry.next.begin(), reversed);
        m_hasDraws = m_hasDraws || entry.result == Result::Draw;
        for (const Symmetry symmetry : m_symmetries) {
            m_images.push_back(reversed(search.places.at(rules.image(entry.code, symmetry))));
        }
    }
}

PositionId GameGraph::after(PositionId id, Move move) const {
    const Entry& entry = at(id);
    return entry.next[std::ranges::find(entry.moves, move) - entry.moves.begin()];
}

Move GameGraph::image(PositionId id, Move move, Symmetry symmetry) const {
    const Entry& entry = at(image(id, symmetry));
    const auto* const next = std::ranges::find(entry.next, image(after(id, move), symmetry));
    return entry.moves[static_cast<int>(next - entry.next.data())];
}

} // namespace hexapawn
