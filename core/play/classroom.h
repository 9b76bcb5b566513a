#pragma once

#include "core/machine/brain.h"

#include <QCoreApplication>
#include <QDate>

namespace hexapawn {

/// Some pupils, and the machine that they have taught.
struct Group {
    static constexpr int longestName = 60;

    QString name;
    SharedBrain brain;
};

/// Groups whose machines are all of one kind. They have at most `Brain::maxGames` games together,
/// so that one machine can learn them all.
struct Classroom {
    Q_DECLARE_TR_FUNCTIONS(Classroom)

public:
    static constexpr int maxGroups = 40;

    Setup setup{};
    std::vector<Group> groups{};
    /// Either may be missing.
    QString title{};
    QDate date{};
    /// Stays the same through all changes, so that each class is kept once. Hexadecimal digits.
    QString id{};

    [[nodiscard]] int games() const;
    [[nodiscard]] std::optional<int> indexOf(const QString& name) const;
    /// `wanted` as a name that no group has yet.
    [[nodiscard]] QString freeName(const QString& wanted) const;
    /// The first group decides the set-up. Throws a `Refusal` for a machine of another kind, or
    /// at a limit.
    void add(const Group& group);
    enum class Receipt : std::uint8_t { Added, Updated, Known };
    /// As `add`, but a group that hands in its machine again keeps its one place, with the later
    /// games.
    Receipt handIn(const Group& group);
    /// The index of the group with that name, which gets a new machine if there is none.
    int findOrAdd(const QString& name);
    /// Throws a `Refusal` if the class is beyond a limit.
    void checkLimits() const;
    /// Groups may have given the same invented game different names.
    [[nodiscard]] SharedBrain adopted(const SharedBrain& brain) const;
};

/// `rewritten`, with what `old` knew about each game that they share: whether a person played it,
/// and with help.
Brain withNotesOf(const Brain& old, const Brain& rewritten);

} // namespace hexapawn
