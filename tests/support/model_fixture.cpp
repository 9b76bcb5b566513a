#include "tests/support/model_fixture.h"

namespace hexapawn::test {

ModelFixture::ModelFixture(const QString& dataFolder, std::optional<std::uint64_t> seed)
    : document(history, dataFolder) {
    playback.setSpeed(Speed::Instant);

    document.restore(seed);
}

void ModelFixture::use(const Brain& brain, std::uint64_t seed) {
    history.replace(startGame(Session(std::make_shared<Brain>(brain), Generator(seed))));
}

void ModelFixture::play(const QString& game) {
    const QStringList moves = game.split(' ');
    for (int turn = 0; turn < moves.size(); turn += 2) {
        input.move(moveFrom(moves[turn]));
    }
}

} // namespace hexapawn::test
