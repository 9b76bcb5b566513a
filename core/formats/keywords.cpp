#include "core/formats/keywords.h"

#include <QRegularExpression>

namespace hexapawn {

Keywords::Words Keywords::words(Side /*side*/) {
    static constexpr std::array list{"white", "black"};
    return list;
}

Keywords::Words Keywords::words(BoxSet /*boxes*/) {
    static constexpr std::array list{"classic", "folded", "all"};
    return list;
}

Keywords::Words Keywords::words(Rule /*rule*/) {
    static constexpr std::array list{"keep-last", "resign", "reward"};
    return list;
}

Keywords::Words Keywords::words(OpponentKind /*opponent*/) {
    static constexpr std::array list{"random", "perfect", "coach"};
    return list;
}

Keywords::Words Keywords::words(Ending /*ending*/) {
    static constexpr std::array list{"far-rank", "all-captured", "blocked", "resigned"};
    return list;
}

int Keywords::find(const QString& word, Words choices) {
    QStringList names;
    for (const char* choice : choices) {
        names << QString::fromLatin1(choice);
    }
    const auto index = names.indexOf(word.trimmed().toLower());
    if (index < 0) {
        throw Refusal(tr("%1 is not one of: %2").arg(inQuotes(word), names.join(u", ")));
    }
    return static_cast<int>(index);
}

QString Keywords::of(BoardSize board) {
    return QStringLiteral("%1x%2").arg(board.files).arg(board.ranks);
}

QString Keywords::of(const Setup& setup) {
    QString text =
        QStringList{of(setup.board), of(setup.side), of(setup.boxes), of(setup.rule)}.join(u' ');
    if (setup.rule == Rule::Reward) {
        const auto [start, win, loss] = setup.rewards;
        text += QStringLiteral(" %1/+%2/-%3").arg(start).arg(win).arg(loss);
    }
    return text;
}

BoardSize Keywords::readBoard(const QString& text) {
    static const QRegularExpression pattern(
        QStringLiteral(R"(^\s*([0-9]+)\s*[xX×]\s*([0-9]+)\s*$)"));
    const auto match = pattern.match(text);
    if (!match.hasMatch()) {
        throw Refusal(
            tr("%1 is not a board: write files x ranks, such as 4x3").arg(inQuotes(text)));
    }
    const BoardSize board{match.captured(1).toInt(), match.captured(2).toInt()};
    if (!board.isSupported()) {
        throw Refusal(tr("%1 is outside the limit: a board has 3 to 5 files, 3 to 5 ranks and at "
                         "most 16 squares")
                          .arg(inQuotes(text)));
    }
    return board;
}

void Keywords::check(const Setup& setup) {
    if (setup.boxes == BoxSet::Classic && !setup.allowsClassicBoxes()) {
        throw Refusal(tr("the classic 24 boxes are only for Black on 3x3: choose folded or all"));
    }
}

} // namespace hexapawn
