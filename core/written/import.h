#pragma once

#include "core/base/steps.h"
#include "core/play/classroom.h"
#include "core/written/sheet.h"

namespace hexapawn {

/// A text with games, and the name of whoever wrote it: a file's, or a group's.
struct Source {
    QString name;
    QString text;
};

/// What there is to say about one line of a text, or about many alike.
struct Finding {
    Entry::Verdict verdict = Entry::Verdict::Game;
    /// The index of the first entry that it is about, and that entry's line.
    int entry = 0;
    int line = 0;
    /// How many entries it is about.
    int count = 1;
    QString text{};

    /// `line N: text`, or `line N and M more: text`.
    [[nodiscard]] QString describe() const;
};

/// Teaches machines the games of some texts, and tells what became of every line. It goes on past
/// mistakes, so that all are found at once; the machines are of use only if there are none.
class Import {
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    enum class GoneBeads : std::uint8_t { Refuse, PassOver };
    /// `Unmarked` takes plain headings for groups only where a text names none, every game stands
    /// under one, and they tell more than the text's own name.
    enum class Headings : std::uint8_t { Unmarked, Never };

    // All throw a `Refusal` at a limit of the text or the class. A short text takes one step.
    /// All games go to one machine, in their order.
    static Steps<Import> into(Brain brain, std::vector<Source> sources,
                              GoneBeads goneBeads = GoneBeads::Refuse);
    /// Each game goes to its group's machine; that of a text without groups has the text's name.
    static Steps<Import> into(Classroom classroom, std::vector<Source> sources,
                              Headings headings = Headings::Unmarked);
    Import(const Brain& brain, const std::vector<Source>& sources,
           GoneBeads goneBeads = GoneBeads::Refuse)
        : Import(into(brain, sources, goneBeads).result()) {}
    Import(const Classroom& classroom, const std::vector<Source>& sources,
           Headings headings = Headings::Unmarked)
        : Import(into(classroom, sources, headings).result()) {}

    /// By source.
    std::vector<std::vector<Entry>> entries;
    /// By source: each note once, and once each kind of skipped line.
    std::vector<std::vector<Finding>> findings;
    /// With one group, if all games went to one machine.
    Classroom result;

    [[nodiscard]] const Brain& brain() const { return *result.groups.front().brain; }
    [[nodiscard]] int count(Entry::Verdict verdict) const;
    /// Of games that can be learned, but have a remark.
    [[nodiscard]] int notes() const;
    [[nodiscard]] int mistakes() const {
        return count(Entry::Verdict::Mistake) + count(Entry::Verdict::BeadGone);
    }
    /// Whether the texts name more than one group.
    [[nodiscard]] bool hasGroups() const;
    /// `line N: cause`, or what else became of it; empty for a game with nothing to remark.
    static QString describe(const Entry& entry);
    static QString noGames(const Variant& variant);

private:
    class Pace;
    class TrackedBrain;

    Import() = default;
    /// Without `headings`, all games go to the first group.
    static Steps<Import> teach(Classroom classroom, std::vector<Source> sources,
                               GoneBeads goneBeads, std::optional<Headings> headings);
};

} // namespace hexapawn
