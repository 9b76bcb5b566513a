#include "tests/support/model_fixture.h"

#include "core/disk/documents_on_disk.h"

namespace hexapawn::test {

ModelFixture::ModelFixture(const QString& dataFolder, std::optional<std::uint64_t> seed)
    : Workspace({dataFolder, dataFolder + "-settings"}) {
    playback.setSpeed(Speed::Instant);
    restore(seed);
}

void ModelFixture::open(const QString& path) {
    const Contents contents = readDocument(path).result().contents;
    brainDocument.replace(input.start(std::get<Session>(contents)));
    brainDocument.noteOpened(path, contents);
}

Document::OldFile ModelFixture::save(const QString& path) {
    Document::OldFile old;
    currentDocument()->save(path, [&](const Document::OldFile& found) { old = found; }, {});
    files.finish();
    return old;
}

QList<int> ModelFixture::gamesToRecover() {
    files.finish();
    for (Document* document : documents()) {
        document->autoSave.flush();
    }
    QList<int> games;
    for (const RecoveryStore::Entry& entry : brainDocument.recovery.entries()) {
        games << entry.games;
    }
    std::ranges::sort(games);
    return games;
}

void ModelFixture::use(const Brain& brain, std::uint64_t seed) {
    history.replace(input.start(Session(std::make_shared<Brain>(brain), Generator(seed))));
}

void ModelFixture::play(const QString& game) {
    const QStringList moves = game.split(' ');
    for (int turn = 0; turn < moves.size(); turn += 2) {
        input.move(moveFrom(moves[turn]));
    }
}

} // namespace hexapawn::test
