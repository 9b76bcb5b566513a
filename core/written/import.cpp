#include "core/written/import.h"

#include "core/base/refusal.h"
#include "core/written/written_game.h"

#include <QHash>

#include <map>
#include <unordered_map>

namespace hexapawn {

namespace {

QString groupNameOf(const Entry& entry, bool byHeading, const Source& source) {
    if (!entry.group.isEmpty()) {
        return entry.group;
    }
    return byHeading && !entry.heading.isEmpty() ? entry.heading : source.name;
}

QString unreadableNames() {
    return Import::tr(
        "The groups' names cannot be read. Save the file as CSV UTF-8, or type the names again.");
}

/// Gives the group's index. `known` spares comparing the same spellings for every game.
int joinGroup(Entry& entry, const QString& name, Classroom& classroom, QHash<QString, int>& known) {
    if (!known.contains(name)) {
        // Names that differ only in such letters would make one group.
        if (name.contains(QChar::ReplacementCharacter)) {
            throw Refusal(unreadableNames()).at(Import::tr("line %1").arg(entry.firstLine));
        }
        known[name] = classroom.findOrAdd(name);
    }
    entry.group = classroom.groups[known[name]].name;
    return known[name];
}

/// Whether that is not the same for all games.
bool varies(const std::vector<Entry>& entries, QString Entry::* field) {
    const auto isGame = [](const Entry& entry) { return entry.verdict != Entry::Verdict::Skipped; };
    const auto first = std::ranges::find_if(entries, isGame);
    return std::ranges::any_of(entries, [&](const Entry& entry) {
        return isGame(entry) && entry.*field != (*first).*field;
    });
}

bool headingsAreGroups(const std::vector<Entry>& entries, const Source& source) {
    return (source.name.isEmpty() || varies(entries, &Entry::heading)) &&
           std::ranges::all_of(entries, [](const Entry& entry) {
               return entry.verdict == Entry::Verdict::Skipped || !entry.heading.isEmpty();
           });
}

/// `known` has the index of each kind of finding.
void addFindings(std::vector<Finding>& findings, QHash<QString, int>& known, const Entry& entry,
                 int index) {
    const auto add = [&](const QString& kind, const QString& text) {
        if (known.contains(kind)) {
            ++findings[known[kind]].count;
        } else {
            known[kind] = static_cast<int>(findings.size());
            findings.push_back({entry.verdict, index, entry.line, 1, text});
        }
    };
    if (entry.verdict == Entry::Verdict::Skipped) {
        // "Game 1" and "Game 2" are of one kind.
        add(u'#' + QString(entry.remark).removeIf(isDigit),
            Import::tr("skipped: %1").arg(entry.remark));
    } else if (entry.hasNote()) {
        std::ranges::for_each(entry.notes, [&](const QString& note) { add(note, note); });
    }
}

} // namespace

QString Finding::describe() const {
    return (count == 1 ? Import::tr("line %1").arg(line)
                       : Import::tr("line %1 and %L2 more").arg(line).arg(count - 1)) +
           ": " + text;
}

/// Ends steps by the work done and not by the clock, so that a short text never takes two.
class Import::Pace {
public:
    explicit Pace(const std::vector<Source>& sources) {
        for (const Source& source : sources) {
            m_total += 2.0 * static_cast<double>(source.text.size());
        }
    }

    /// Each character counts twice: when it is read, and when its game is learned.
    bool endsAStep(double characters) {
        constexpr double charactersInAStep = 8000;
        m_done += characters;
        const bool ends = m_done >= m_stepStart + charactersInAStep;
        m_stepStart = ends ? m_done : m_stepStart;
        return ends;
    }
    [[nodiscard]] Progress progress() const { return {std::min(1.0, m_done / m_total), games}; }

    int games = 0;

private:
    double m_total = 0;
    double m_done = 0;
    double m_stepStart = 0;
};

/// A brain that learns, and the line on which each of its beads went.
class Import::TrackedBrain {
public:
    explicit TrackedBrain(const Brain& before)
        : brain(std::make_shared<Brain>(before)), m_gamesBefore(before.games()) {}

    std::shared_ptr<Brain> brain;

    void learn(Entry& entry, const Source& source, GoneBeads goneBeads) {
        if (entry.verdict != Entry::Verdict::Game) {
            return;
        }
        if (entry.group.contains(QChar::ReplacementCharacter)) {
            entry.addNote(unreadableNames());
        }
        const auto [game, objection, goneBead] = WrittenGame::fit(brain->learner(), entry.game);
        const bool couldResign = game.resigned() && game.toMove() == brain->setup().side &&
                                 brain->setup().rule.canEmptyABox();
        if (goneBeads == GoneBeads::PassOver && !objection.isEmpty() && (goneBead || couldResign)) {
            entry.verdict = Entry::Verdict::PassedOver;
            entry.remark = objection;
        } else if (!objection.isEmpty()) {
            entry.verdict = goneBead ? Entry::Verdict::BeadGone : Entry::Verdict::Mistake;
            entry.remark = goneBead && !brain->setup().hasDials()
                               ? objection + u' ' + whereItWent(*goneBead, source)
                               : objection;
        } else if (brain->games() >= Brain::maxGames) {
            throw Refusal(explain(CannotPlay::GameLimit)).at(tr("line %1").arg(entry.line));
        } else {
            const Lesson lesson = brain->record(game);
            m_origins.emplace_back(&source, entry.firstLine);
            for (const auto [bead, amount] : lesson) {
                if (amount < 0) {
                    entry.lostBead = bead;
                    m_lostIn[keyOf(bead)] = brain->games();
                }
            }
            if (goneBeads == GoneBeads::Refuse && lesson.size() <= 1 &&
                !brain->setup().hasDials()) {
                compareWithStatedBead(entry);
            }
        }
    }

private:
    static int keyOf(Bead bead) { return (indexOf(bead.box) * maxMoves) + indexOf(bead.marker); }

    void compareWithStatedBead(Entry& entry) const {
        const auto [box, marker] = entry.statedBead;
        const auto lost = entry.lostBead;
        const bool agrees = lost && box == brain->boxMap().numberOf(lost->box) &&
                            marker.value_or(lost->marker) == lost->marker;
        if (box > 0 && !agrees) {
            entry.addNote(
                lost
                    ? tr("The sheet names another bead. The rule takes one from box %1; check the "
                         "real boxes.")
                          .arg(brain->boxMap().numberOf(lost->box))
                    : tr("The sheet names a bead, but the rule takes none; check the real boxes."));
        }
    }

    QString whereItWent(Bead bead, const Source& source) {
        if (!m_lostIn.contains(keyOf(bead))) {
            m_records = m_records.empty() ? beadRecordsOf(*brain).result() : std::move(m_records);
            return tr("It should have been taken out after game %1, which the machine had learned "
                      "before.")
                .arg(m_records[indexOf(bead.box)][indexOf(bead.marker)].lastRemovedIn);
        }
        const int game = m_lostIn[keyOf(bead)];
        const auto [origin, line] = m_origins[game - m_gamesBefore - 1];
        const QString place = tr("line %1").arg(line);
        return tr("It should have been taken out after game %1 (%2).")
            .arg(game)
            .arg(origin == &source ? place : printable(origin->name) + ", " + place);
    }

    int m_gamesBefore;
    /// The source and line of each new game.
    std::vector<std::pair<const Source*, int>> m_origins;
    std::unordered_map<int, int> m_lostIn;
    BeadRecords m_records;
};

Steps<Import> Import::into(Brain brain, std::vector<Source> sources, GoneBeads goneBeads) {
    const auto only = std::make_shared<const Brain>(std::move(brain));
    return teach({only->setup(), {{{}, only}}}, std::move(sources), goneBeads, std::nullopt);
}

Steps<Import> Import::into(Classroom classroom, std::vector<Source> sources, Headings headings) {
    return teach(std::move(classroom), std::move(sources), GoneBeads::Refuse, headings);
}

Steps<Import> Import::teach(Classroom classroom, std::vector<Source> sources, GoneBeads goneBeads,
                            std::optional<Headings> headings) {
    Import import;
    std::map<int, TrackedBrain> brains;
    QHash<QString, int> groupsByName;
    Pace pace(sources);
    for (const Source& source : sources) {
        Sheet sheet(classroom.setup, source.text);
        while (!sheet.isRead()) {
            if (pace.endsAStep(static_cast<double>(sheet.readOn()))) {
                co_yield pace.progress();
            }
        }
        std::vector<Entry>& entries = import.entries.emplace_back(sheet.takeEntries());
        const bool byHeading = headings == Headings::Unmarked && headingsAreGroups(entries, source);
        std::vector<Finding>& findings = import.findings.emplace_back();
        QHash<QString, int> kinds;
        for (Entry& entry : entries) {
            if (entry.verdict != Entry::Verdict::Skipped) {
                const int index = headings ? joinGroup(entry, groupNameOf(entry, byHeading, source),
                                                       classroom, groupsByName)
                                           : 0;
                Group& group = classroom.groups[index];
                TrackedBrain& tracked = brains.try_emplace(index, *group.brain).first->second;
                group.brain = tracked.brain;
                tracked.learn(entry, source, goneBeads);
                ++pace.games;
            }
            addFindings(findings, kinds, entry, static_cast<int>(&entry - entries.data()));
            if (pace.endsAStep(static_cast<double>(source.text.size()) /
                               static_cast<double>(entries.size()))) {
                co_yield pace.progress();
            }
        }
    }
    classroom.checkLimits();
    import.result = std::move(classroom);
    co_return import;
}

int Import::count(Entry::Verdict verdict) const {
    int sum = 0;
    for (const auto& sheet : entries) {
        sum += static_cast<int>(std::ranges::count(sheet, verdict, &Entry::verdict));
    }
    return sum;
}

int Import::notes() const {
    int sum = 0;
    for (const auto& sheet : entries) {
        sum += static_cast<int>(std::ranges::count_if(sheet, &Entry::hasNote));
    }
    return sum;
}

bool Import::hasGroups() const {
    return std::ranges::any_of(entries,
                               [](const auto& sheet) { return varies(sheet, &Entry::group); });
}

QString Import::describe(const Entry& entry) {
    QString text = entry.remark;
    if (entry.verdict == Entry::Verdict::Skipped) {
        text = tr("skipped: %1").arg(text);
    } else if (entry.verdict == Entry::Verdict::PassedOver) {
        text = tr("passed over: %1").arg(text);
    } else if (entry.isMistake() && entry.lastLine > entry.firstLine) {
        text +=
            u' ' + tr("The game is on lines %1 to %2.").arg(entry.firstLine).arg(entry.lastLine);
    }
    return text.isEmpty() ? text : tr("line %1").arg(entry.line) + ": " + text;
}

QString Import::noGames(const Variant& variant) {
    return tr("There are no games here. Put each game on its own line.") + u' ' +
           variant.notation().howToWriteMoves();
}

} // namespace hexapawn
