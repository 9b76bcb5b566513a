#include "ui/games/presentation.h"

#include "core/base/cached.h"
#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"
#include "ui/games/hexapawn/pawn_art.h"
#include "ui/games/hexapawn/pawn_board.h"
#include "ui/games/hexapawn/pawn_editor.h"
#include "ui/games/hexapawn/pawn_words.h"
#include "ui/games/nim/nim_art.h"
#include "ui/games/nim/nim_board.h"
#include "ui/games/nim/nim_editor.h"
#include "ui/games/nim/nim_words.h"
#include "ui/games/noughts/noughts_art.h"
#include "ui/games/noughts/noughts_board.h"
#include "ui/games/noughts/noughts_words.h"

namespace hexapawn {
namespace {

struct Presentation {
    const GameArt& art;
    const GameWords& words;
    const GameBoard& board;
};

template <typename Art, typename Words, typename Board>
Presentation present(const Variant* variant) {
    return {cached<Art>(variant), cached<Words>(variant), cached<Board>(variant)};
}

Presentation presentationOf(const Variant* variant) {
    static const std::map<const Family*, Presentation (*)(const Variant*)> byFamily{
        {&pawns::family(), present<pawns::PawnArt, pawns::PawnWords, pawns::PawnBoard>},
        {&nim::family(), present<nim::NimArt, nim::NimWords, nim::NimBoard>},
        {&noughts::family(),
         present<noughts::NoughtsArt, noughts::NoughtsWords, noughts::NoughtsBoard>}};
    return byFamily.at(&variant->family())(variant);
}

} // namespace

GameEditor* newEditorFor(const Family& family, QWidget* parent) {
    if (&family == &pawns::family()) {
        return new pawns::PawnEditor(parent);
    }
    return &family == &nim::family() ? new nim::NimEditor(parent) : nullptr;
}

const GameArt& artOf(const Setup& setup) {
    return presentationOf(setup.variant).art;
}

const GameWords& wordsOf(const Setup& setup) {
    return presentationOf(setup.variant).words;
}

const GameBoard& boardOf(const Variant* variant) {
    return presentationOf(variant).board;
}

} // namespace hexapawn
