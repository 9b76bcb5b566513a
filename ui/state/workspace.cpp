#include "ui/state/workspace.h"

#include "core/formats/refusal.h"
#include "core/formats/text_file.h"
#include "core/formats/written_game.h"
#include "ui/text/replies.h"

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
std::optional<StoredBrain> brainIn(const QString& file) {
    try {
        return QFileInfo(file).isFile() ? std::optional(BrainFile::load(file)) : std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

/// Whether `brain` has all of `earlier` in its past.
bool includes(const Brain& brain, const Brain& earlier) {
    return earlier.games() == 0 ||
           (brain.setup() == earlier.setup() &&
            brain.history().commonGames(earlier.history()) == earlier.games());
}

} // namespace

Folders Folders::ofUser() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

Workspace::Workspace(const Folders& folders)
    : preferences(folders.settings), shelf(folders.data), workingCopy(folders.data),
      m_wantsHandsOn(preferences.handsOn()) {
    stage.setSpeed(preferences.speed());
    connect(&controller, &Controller::changed, this, [this](const Events& events) {
        trainer.yieldToOthers();
        // Nobody can search thousands of boxes by eye.
        stage.setHandsOn(m_wantsHandsOn && controller.brain().setup().board.isThreeByThree());
        stage.play(events, trainer.training() != nullptr ? Mode::Training : Mode::Play);
    });
}

void Workspace::start(std::optional<std::uint64_t> seed) {
    StoredBrain stored = workingCopy.restore().value_or(
        StoredBrain{Brain(), Generator(QRandomGenerator::system()->generate64())});
    workingCopy.shelveClosedWindows(shelf);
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
    if (includes(brainIn(controller.file()).value_or(StoredBrain()).brain, controller.brain())) {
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
    controller.replace(startWith(stored.brain, seed ? Generator(*seed) : stored.generator));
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
    const auto overwritten = brainIn(path);
    const bool losesGames = overwritten && !includes(controller.brain(), overwritten->brain);
    if (losesGames) {
        try {
            shelf.keep(overwritten->brain, overwritten->generator);
        } catch (const Refusal& refusal) {
            throw Refusal(
                tr("the file holds other games, and no copy of them can be kept, because %1. "
                   "Choose another name.")
                    .arg(refusal.message()));
        }
    }
    BrainFile::save(path, {controller.brain(), controller.session().generator});
    const QString file = QFileInfo(path).absoluteFilePath();
    controller.noteSaved(file);
    preferences.noteRecentFile(file);
    stage.say(
        Remark{{tr("Brain saved"),
                losesGames ? tr("The file held other games. They are under File > Recover a brain.")
                           : QFileInfo(path).fileName(),
                Icon::Save}});
}

void Workspace::importGames(const QString& path) {
    const SharedBrain before = controller.session().brain;
    const Brain after = WrittenGame::learnAll(*before, TextFile::read(path));
    controller.commit(startAfterLearning(*before, after, controller.session().generator));
    stage.announce(Replies::imported(*before, after));
}

void Workspace::newMachine(const Setup& setup) {
    const bool hadGames = controller.brain().games() > 0;
    shelveUnsavedGames();
    controller.replace(startWith(Brain(setup), controller.session().generator));
    if (hadGames) {
        stage.announce(
            {tr("A new machine"),
             tr("Every bead is in its box, and you can start. Undo brings the old brain back."),
             Icon::Reset});
    }
}

void Workspace::playOnFromHere() {
    // In the middle of a past game, its moves stay on the board up to the player's last choice.
    const Scene scene = stage.scene();
    Session session{scene.brain, controller.session().generator};
    const bool playerOpens = scene.brain->setup().side == Side::Black;
    int turns = scene.isRecorded() ? 0 : scene.game.turns() - (scene.game.isOver() ? 1 : 0);
    turns -= (turns % 2 == 0) == playerOpens ? 0 : 1;
    session.game = scene.game.upTo(scene.table(), std::max(0, turns));
    const Outcome outcome = turns > 0 ? Outcome{session, {session.atRest()}} : startGame(session);
    const int dropped = controller.brain().games() - scene.brain->games();
    if (dropped == 0) {
        controller.commit(outcome);
        return;
    }
    // The shorter brain belongs to no file, so Save cannot put it over the longer one.
    shelveUnsavedGames();
    controller.replace(outcome);
    stage.announce(
        {tr("Playing on from here"),
         tr("It has forgotten %Ln later game(s). Undo brings everything back.", nullptr, dropped),
         Icon::Play});
}

void Workspace::setHandsOn(bool handsOn) {
    m_wantsHandsOn = handsOn;
    stage.setHandsOn(handsOn);
    preferences.setHandsOn(handsOn);
    if (handsOn && stage.scene().takesMoves()) {
        stage.say(Remark{Replies::handsOn()});
    }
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
