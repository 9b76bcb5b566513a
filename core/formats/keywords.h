#pragma once

#include "core/analysis/opponent.h"
#include "core/base/refusal.h"

#include <QCoreApplication>

namespace hexapawn {

/// The words for values in files and on the command line. They are never translated.
class Keywords {
    Q_DECLARE_TR_FUNCTIONS(Keywords)

public:
    template <typename Enum>
    static QString of(Enum value) {
        return words(value).at(static_cast<int>(value));
    }
    /// Throws a `Refusal` that lists the choices.
    template <typename Enum>
    static Enum read(const QString& word) {
        return static_cast<Enum>(find(word, words(Enum{})));
    }
    /// The index of a word among any. Throws a `Refusal` that lists them.
    static int find(const QString& word, const QStringList& choices);
    static const Family& readFamily(const QString& word);
    /// With commas between them. They come back in the catalog's order.
    static Families readFamilies(const QString& words);
    /// The option's value, as `Choices` hold it.
    static QString readChoice(const GameOption& option, const QString& word);
    /// Such as `3` or `4,3,2,1`.
    static QString of(const StartingBeads& beads);
    static StartingBeads readStartingBeads(const QString& text);
    static Clue readClue(const Family& family, const QString& word);
    /// Such as `captures=1,edge=-2`. The other dials are at 0.
    static Dials readDials(const Family& family, const QString& text);

    /// Also `first` and `second`, whatever the variant calls them.
    static Side readSide(const Variant& variant, const QString& word);

    /// Throws a `Refusal` if no machine can be built for it.
    static void checkPlayable(const Variant& variant);
    /// Throws a `Refusal` if the parts do not go together.
    static void check(const Setup& setup);
    /// Variant, side, boxes and rule, without the rule's numbers; or variant, side and `dials`.
    static QStringList partsOf(const Setup& setup);
    /// Such as `3x3 black classic keep-last`.
    static QString of(const Setup& setup);

private:
    static QStringList words(BoxSet boxes);
    static QStringList words(Rule rule);
    static QStringList words(LearnerKind learner);
    static QStringList words(Value value);
    static QStringList words(OpponentKind opponent);
};

} // namespace hexapawn
