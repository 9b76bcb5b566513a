#include "core/games/hexapawn/pawn_options.h"

namespace hexapawn::pawns {
namespace {

QStringList reachWords() {
    return {"none", "ahead", "slant", "both"};
}

QStringList blockedWords() {
    return {"loses", "wins", "draws"};
}

} // namespace

std::vector<GameOption> Options::all() {
    return {
        {"step", reachWords().mid(1),
         "Where a pawn may go onto an empty square: ahead (default), slant or both."},
        {"capture", reachWords(), "Where a pawn captures: slant (default), ahead, both or none."},
        {"must-capture", GameOption::offAndOn(), "A side that can capture must."},
        {"blocked", blockedWords(), "A side without a move loses (default), wins or draws."}};
}

Options Options::in(const Choices& choices) {
    Options options;
    const auto read = [&]<typename Value>(const char* key, const QStringList& words, Value& value) {
        if (choices.contains(key)) {
            value = static_cast<Value>(words.indexOf(choices[key]));
        }
    };
    read("step", reachWords(), options.step);
    read("capture", reachWords(), options.capture);
    read("must-capture", GameOption::offAndOn(), options.mustCapture);
    read("blocked", blockedWords(), options.blocked);
    return options;
}

Choices Options::choices() const {
    Choices chosen;
    const auto write = [&](const char* key, const QStringList& words, auto member) {
        if (this->*member != Options().*member) {
            chosen[key] = words.at(static_cast<int>(this->*member));
        }
    };
    write("step", reachWords(), &Options::step);
    write("capture", reachWords(), &Options::capture);
    write("must-capture", GameOption::offAndOn(), &Options::mustCapture);
    write("blocked", blockedWords(), &Options::blocked);
    return chosen;
}

} // namespace hexapawn::pawns
