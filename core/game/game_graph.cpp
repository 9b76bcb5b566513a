#include "core/game/game_graph.h"

#include "core/base/refusal.h"

#include <QCoreApplication>

#include <unordered_map>

namespace hexapawn {

/// Finds and solves the positions, each after all its successors.
class GameGraph::Search {
    Q_DECLARE_TR_FUNCTIONS(GameGraph)

public:
    explicit Search(const Rules& rules) : m_rules(rules) { enter(rules.start(), Side::First); }

    /// Follows one move, or finishes one position. False once all are finished.
    bool advance() {
        Visit& here = m_path.back();
        if (here.tried == here.moves.size()) {
            finish();
            return !m_path.empty();
        }
        const PositionCode code = m_rules.after(here.entry.code, here.moves[here.tried]);
        const auto known = places.find(code);
        if (known == places.end()) {
            enter(code, other(here.entry.toMove));
        } else if (!known->second) {
            throw Refusal(tr("a position can come twice, so a game might never end"));
        } else {
            link(here, *known->second);
        }
        return true;
    }

    /// It goes on past the other limits, to tell whether the positions are too many as well.
    void checkLimits() const {
        const bool hasTooMany = places.size() > maxPositions;
        QStringList limits;
        if (hasTooMany) {
            limits << tr("The game has more than 65,535 positions, and real matchboxes for them "
                         "would fill a room.");
        }
        if (m_mostMoves > maxMoves) {
            limits << tr("A position has more than %1 moves, and beads come in only %1 kinds.")
                          .arg(maxMoves);
        }
        if (m_longest > maxTurns) {
            limits << tr("A game can last more than %1 turns.").arg(maxTurns);
        }
        if (!limits.isEmpty()) {
            throw TooLarge((limits << m_rules.howToShrink()).join(u' ').trimmed(), hasTooMany);
        }
    }

    std::vector<Entry> finished;
    /// A position has none until it is finished.
    std::unordered_map<PositionCode, std::optional<PositionId>> places;

private:
    struct Visit {
        Entry entry;
        std::vector<Move> moves;
        std::size_t tried = 0;
    };

    void enter(PositionCode code, Side toMove) {
        places.emplace(code, std::nullopt);
        std::vector<Move> moves = m_rules.moves(code);
        m_mostMoves = std::max(m_mostMoves, static_cast<int>(moves.size()));
        m_longest = std::max(m_longest, static_cast<int>(m_path.size()));
        if (places.size() > maxPositions) {
            checkLimits();
        }
        const Result result = moves.empty() ? m_rules.result(code) : winFor(other(toMove));
        m_path.push_back({{.code = code, .toMove = toMove, .result = result}, std::move(moves)});
    }

    void link(Visit& from, PositionId to) const {
        Entry& entry = from.entry;
        const Entry& next = finished[indexOf(to)];
        if (next.toMove == entry.toMove) {
            throw Refusal(tr("a position can come up with either side to move"));
        }
        if (from.tried < maxMoves) {
            entry.next[from.tried] = to;
            entry.moves.append(from.moves[from.tried]);
        }
        ++from.tried;
        entry.longestRest = std::max(entry.longestRest, next.longestRest + 1);
        if (valueFor(entry.toMove, next.result) > valueFor(entry.toMove, entry.result)) {
            entry.result = next.result;
        }
    }

    void finish() {
        const auto id = static_cast<PositionId>(finished.size());
        const Entry& entry = finished.emplace_back(m_path.back().entry);
        places[entry.code] = id;
        m_longest = std::max(m_longest, entry.longestRest);
        m_path.pop_back();
        if (!m_path.empty()) {
            link(m_path.back(), id);
        }
    }

    const Rules& m_rules;
    /// From the start to the position in hand.
    std::vector<Visit> m_path;
    int m_mostMoves = 0;
    int m_longest = 0;
};

Steps<GameGraph> GameGraph::of(const Rules* rules) {
    constexpr int workInAStep = 8192;
    int work = 0;
    Search search(*rules);
    while (search.advance()) {
        if (++work % workInAStep == 0) {
            co_yield Progress();
        }
    }
    search.checkLimits();

    GameGraph graph;
    graph.m_positions.assign(search.finished.rbegin(), search.finished.rend());
    const auto reversed = [last = graph.size() - 1](PositionId place) {
        return static_cast<PositionId>(last - indexOf(place));
    };
    for (int symmetry = 0; symmetry < rules->symmetryCount(); ++symmetry) {
        graph.m_symmetries.push_back(static_cast<Symmetry>(symmetry));
    }
    for (Entry& entry : graph.m_positions) {
        std::ranges::transform(entry.next, entry.next.begin(), reversed);
        graph.m_hasDraws = graph.m_hasDraws || entry.result == Result::Draw;
        for (const Symmetry symmetry : graph.m_symmetries) {
            graph.m_images.push_back(
                reversed(search.places.at(rules->image(entry.code, symmetry)).value()));
        }
        if (++work % workInAStep == 0) {
            co_yield Progress();
        }
    }
    co_return graph;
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
