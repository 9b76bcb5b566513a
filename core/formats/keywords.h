#pragma once

#include "core/formats/refusal.h"
#include "core/opponent.h"

#include <QCoreApplication>

#include <span>

namespace hexapawn {

/// The words for values in files and on the command line. They are never translated.
class Keywords {
    Q_DECLARE_TR_FUNCTIONS(Keywords)

public:
    template <typename Enum>
    static QString of(Enum value) {
        return QString::fromLatin1(words(value)[static_cast<int>(value)]);
    }
    static QString of(BoardSize board);

    /// Throws a `Refusal` that lists the choices.
    template <typename Enum>
    static Enum read(const QString& word) {
        return static_cast<Enum>(find(word, words(Enum{})));
    }
    /// `4x3` is four files and three ranks. Throws a `Refusal` that names the limit.
    static BoardSize readBoard(const QString& text);
    /// Throws a `Refusal` if the parts do not go together.
    static void check(const Setup& setup);
    /// Such as `3x3 black classic keep-last`.
    static QString of(const Setup& setup);

private:
    using Words = std::span<const char* const>;

    static Words words(Side side);
    static Words words(BoxSet boxes);
    static Words words(Rule rule);
    static Words words(OpponentKind opponent);
    static Words words(Ending ending);
    static int find(const QString& word, Words choices);
};

} // namespace hexapawn
