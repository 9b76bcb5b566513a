#include "ui/state/workspace.h"

#include "core/formats/refusal.h"
#include "core/formats/text_file.h"
#include "core/formats/written_game.h"

#include <QRandomGenerator>
#include <QStandardPaths>

namespace hexapawn {
namespace {

Outcome startWith(const Brain& brain, Generator generator) {
    return startGame({std::make_shared<const Brain>(brain), generator});
}

/// Goes on with the game that was on the board, if the working copy has one that makes sense.
Outcome resume(const StoredBrain& stored) {
    Session session{std::make_shared<const Brain>(stored.brain), stored.generator};
    try {
        session.game =
            WrittenGame::readSoFar(stored.brain.machine(), stored.window["game"].toString());
    } catch (const Refusal&) {
        return startGame(session);
    }
    const bool awaitsHuman = !session.game.isOver() && !stored.brain.standstill() &&
                             stored.brain.table().node(session.game.node()).box == BoxId::None;
    return awaitsHuman ? Outcome{session, {session.atRest()}} : startGame(session);
}

/// Asks the disk, since another window or program may have written the file in the meantime.
bool holdsBrain(const QString& file, const Brain& brain) {
    try {
        return !file.isEmpty() && BrainFile::load(file).brain == brain;
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace

Folders Folders::ofUser() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

Workspace::Workspace(const Folders& folders)
    : preferences(folders.settings), shelf(folders.data), workingCopy(folders.data) {
    stage.setSpeed(preferences.speed());
    connect(&controller, &Controller::changed, this, [this](const Events& events) {
        trainer.yieldToOthers();
        // Nobody can search thousands of boxes by eye.
        if (stage.isHandsOn() && !controller.brain().setup().board.isThreeByThree()) {
            stage.setHandsOn(false);
        }
        stage.play(events, trainer.training() != nullptr ? Mode::Training : Mode::Play);
    });
}

void Workspace::start(std::optional<std::uint64_t> seed) {
    StoredBrain stored = workingCopy.restore(shelf).value_or(
        StoredBrain{Brain(), Generator(QRandomGenerator::system()->generate64())});
    if (seed) {
        stored.generator = Generator(*seed);
    }
    const QString file = stored.window["file"].toString();
    controller.begin(resume(stored), file);
    if (stored.window["saved"].toBool() && !file.isEmpty()) {
        controller.noteSaved(file);
    }
    // Only from here on: merely starting must not make this the brain that was changed last.
    connect(&controller, &Controller::changed, this, &Workspace::keepWorkingCopy);
    connect(&controller, &Controller::fileChanged, this, &Workspace::keepWorkingCopy);
}

void Workspace::keepWorkingCopy() {
    const Session& session = controller.session();
    const QString game = session.game.isOver()
                             ? QString()
                             : WrittenGame::write(session.brain->table(), session.game);
    workingCopy.schedule(
        {*session.brain,
         session.generator,
         {{"file", controller.file()}, {"saved", !controller.hasUnsavedGames()}, {"game", game}}});
}

void Workspace::shelveUnsavedGames() const {
    if (controller.brain().games() == 0 || holdsBrain(controller.file(), controller.brain())) {
        return;
    }
    try {
        shelf.keep(controller.brain(), controller.session().generator);
    } catch (const Refusal& refusal) {
        throw Refusal(tr("the current brain would be lost: no copy can be kept in %1, because %2. "
                         "Save it to a file first.")
                          .arg(QDir::toNativeSeparators(shelf.folder()), refusal.message()));
    }
}

void Workspace::open(const QString& path, std::optional<std::uint64_t> seed) {
    const StoredBrain stored = BrainFile::load(path);
    shelveUnsavedGames();
    const QString whereItWent = controller.hasUnsavedGames()
                                    ? tr("The brain that you had is under File > Recover a brain.")
                                    : QString();
    const QFileInfo info(path);
    // A recovered brain has no file of the user's yet.
    const bool isRecovered = info.absoluteDir() == QDir(shelf.folder());
    controller.replace(startWith(stored.brain, seed ? Generator(*seed) : stored.generator), {});
    if (!isRecovered) {
        controller.noteSaved(info.absoluteFilePath());
        preferences.noteRecentFile(info.absoluteFilePath());
    }
    stage.announce(
        {isRecovered ? tr("Brain recovered") : tr("Brain opened"),
         tr("It has played %Ln game(s).", nullptr, stored.brain.games()) + u' ' + whereItWent,
         Icon::Open});
}

void Workspace::save(const QString& path) {
    BrainFile::save(path, {controller.brain(), controller.session().generator});
    const QString file = QFileInfo(path).absoluteFilePath();
    controller.noteSaved(file);
    preferences.noteRecentFile(file);
}

void Workspace::importGames(const QString& path) {
    const SharedBrain before = controller.session().brain;
    const Brain after = WrittenGame::learnAll(*before, TextFile::read(path));
    controller.commit(startAfterLearning(*before, after, controller.session().generator));
    stage.announce(Narrator::imported(*before, after));
}

void Workspace::newMachine(const Setup& setup) {
    shelveUnsavedGames();
    controller.replace(startWith(Brain(setup), controller.session().generator), {});
}

void Workspace::playOnFromHere() {
    // In the middle of a past game, its moves stay on the board up to the player's last choice.
    const Scene scene = stage.scene();
    Session session{scene.brain, controller.session().generator};
    const bool playerOpens = scene.brain->setup().side == Side::Black;
    int turns = scene.isRecorded() ? 0 : scene.game.turns() - (scene.game.isOver() ? 1 : 0);
    turns -= (turns % 2 == 0) == playerOpens ? 0 : 1;
    session.game = scene.game.upTo(scene.table(), std::max(0, turns));
    if (scene.brain->games() < controller.brain().games()) {
        shelveUnsavedGames();
    }
    controller.commit(turns > 0 ? Outcome{session, {session.atRest()}} : startGame(session));
}

void Workspace::setSpeed(Speed speed) {
    stage.setSpeed(speed);
    preferences.setSpeed(speed);
    emit speedChanged();
}

const SharedBrain& Workspace::brainOnCurve() const {
    return rewind.isActive() ? controller.session().brain : stage.scene().brain;
}

} // namespace hexapawn
