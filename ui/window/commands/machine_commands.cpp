#include "ui/window/commands/machine_commands.h"

#include "core/formats/keywords.h"
#include "core/play/duel.h"
#include "ui/games/presentation.h"
#include "ui/pages/dialogs/new_machine_dialog.h"
#include "ui/pages/dialogs/prompts.h"
#include "ui/pages/dialogs/train_dialog.h"
#include "ui/pages/lessons/unit_pages.h"

namespace hexapawn {

bool MachineCommands::replace(DocumentKind kind, const Change& change) {
    return Prompts::attempt(m_window, tr("Nothing has changed."),
                            [&] { m_workspace.show(kind).replace(change); });
}

void MachineCommands::chooseMachine() {
    const bool isDuel = m_workspace.page() == PageId::Duel;
    const Session& duel = m_workspace.duel.history.session();
    auto* dialog =
        isDuel
            ? new NewMachineDialog(duel.machineAt(duel.variant->family().usualSide)->brain->setup(),
                                   m_window, NewMachineDialog::Seats::Both)
            : new NewMachineDialog(m_workspace.history.brain().setup(), m_window);
    QObject::connect(dialog, &QDialog::accepted, dialog, [this, dialog, isDuel] {
        if (isDuel) {
            replace(DocumentKind::Duel, m_workspace.duel.freshStart(dialog->setup()));
        } else if (dialog->carriesDials()) {
            carryDialsTo(dialog->setup());
        } else {
            newMachine(dialog->setup());
        }
    });
    QObject::connect(dialog, &NewMachineDialog::workshopWanted, m_window,
                     [this] { m_workspace.show(PageId::Workshop); });
    Prompts::open(dialog);
}

void MachineCommands::carryDialsTo(const Setup& setup) {
    const Brain& own = m_workspace.history.brain();
    const Dials dials = own.setup().sharesDialsWith(setup) ? own.dials() : Dials();
    if (newMachine(setup, dials) && !dials.areZero()) {
        m_workspace.playback.announce(
            Caption{tr("I brought my dials!"), wordsOf(setup).invitation(other(setup.side)),
                    Icon::Dial, Offer::Nothing, wordsOf(setup).briefing()});
    }
}

void MachineCommands::carryDialsTo(const Variant* game) {
    Prompts::attempt(m_window, tr("Nothing has changed."), [&] {
        Keywords::checkPlayable(*game);
        carryDialsTo(Setup::learnable(game, {}).with(LearnerKind::Dials));
    });
}

bool MachineCommands::newMachine(const Setup& setup, const Dials& carried) {
    const bool hadGames = hasGames(m_workspace.history.contents());
    const Setup before = m_workspace.history.brain().setup();
    if (!replace(DocumentKind::Brain, m_workspace.freshStart(setup, carried))) {
        return false;
    }
    Caption caption{setup.hasDials() ? tr("All my dials are at zero!")
                                     : tr("My boxes are full again!"),
                    tr("Undo brings my brain back."), Icon::Reset};
    if (setup.variant != before.variant || setup.side != before.side) {
        // How to play it matters more.
        caption = {wordsOf(setup).invitation(other(setup.side)), wordsOf(setup).briefing(),
                   other(setup.side), Offer::Nothing, caption.text};
    }
    if (hadGames) {
        m_workspace.playback.announce(caption);
    }
    return true;
}

void MachineCommands::reset() {
    if (m_workspace.page() == PageId::Class) {
        replace(DocumentKind::Class, Classroom());
    } else if (m_workspace.page() == PageId::Duel) {
        const Session& duel = m_workspace.duel.history.session();
        replace(DocumentKind::Duel,
                Transition{duelOf(Brain(duel.brain()->setup()),
                                  Brain(duel.atRest().partner.brain->setup()), duel.generator)});
    } else {
        newMachine(Setup(m_workspace.history.brain().setup()));
    }
}

void MachineCommands::train() {
    m_workspace.rewind.leave();
    const Brain& brain = m_workspace.history.brain();
    if (const auto cannotPlay = brain.cannotPlay()) {
        m_workspace.playback.say(*cannotPlay);
        return;
    }
    TrainingPlan suggestion = m_workspace.trainer.suggestion();
    suggestion.teaches = m_workspace.input.teaches();
    auto* dialog = new TrainDialog(brain, suggestion, m_window);
    QObject::connect(dialog, &TrainDialog::chosen, &m_workspace.trainer, &Trainer::start);
    QObject::connect(dialog, &TrainDialog::saferMachineChosen, m_window,
                     [this](const Setup& setup) {
                         if (newMachine(setup)) {
                             train();
                         }
                     });
    Prompts::open(dialog);
}

void MachineCommands::nameRobot() {
    Prompts::askForName(m_window, tr("Name the robot"), tr("What is my name?"),
                        m_workspace.history.brain().name(), Brain::longestName,
                        [this](const QString& name) { m_workspace.input.nameRobot(name); });
}

void MachineCommands::playOnFromHere() {
    const Session past = m_workspace.rewind.playOn();
    const Transition transition = m_workspace.input.start(past);
    const int dropped = m_workspace.history.brain().games() - past.brain()->games();
    if (dropped == 0) {
        m_workspace.history.commit(transition);
    } else if (replace(DocumentKind::Brain, transition)) {
        m_workspace.playback.announce(
            Caption{tr("Playing on from here"),
                    tr("Undo brings back %Ln forgotten game(s).", nullptr, dropped), Icon::Play});
    }
}

void MachineCommands::startGuide() {
    m_workspace.show(PageId::Machine);
    if (m_workspace.canGuide() ||
        newMachine(m_workspace.history.brain().setup().with(LearnerKind::Boxes))) {
        m_workspace.startGuide();
    }
}

void MachineCommands::play(const Variant* game) {
    const Brain& own = m_workspace.history.brain();
    if (own.setup().variant == game) {
        m_workspace.show(PageId::Machine);
    } else if (own.setup().variant->unnamed() == game->unnamed()) {
        playAgainst(std::make_shared<const Brain>(own.adoptedBy(game)),
                    wordsOf({game}).invitation(other(own.setup().side)));
    } else {
        carryDialsTo(Setup::learnable(game, {}).with(own.setup().learner));
    }
}

void MachineCommands::take(const Challenge& challenge) {
    if (challenge.kind == Challenge::Kind::Invent) {
        m_workspace.show(PageId::Workshop);
        return;
    }
    if (challenge.kind == Challenge::Kind::RealBoxes) {
        showKit(Machine(challenge.setup), KitDialog::Purpose::Print);
        return;
    }
    if (challenge.kind == Challenge::Kind::Larger && challenge.setup.hasDials()) {
        carryDialsTo(challenge.setup);
        return;
    }
    Caption goal = challenge.goalAfter(m_workspace.history.brain());
    goal.text = goal.text.isEmpty() ? tr("Undo brings my brain back.") : goal.text;
    if (newMachine(challenge.setup)) {
        m_workspace.playback.announce(goal);
    }
}

void MachineCommands::playAgainst(const SharedBrain& brain, const QString& greeting,
                                  const QString& note) {
    if (replace(DocumentKind::Brain,
                m_workspace.input.start(Session(brain, m_workspace.history.session().generator)))) {
        m_workspace.playback.announce(Caption{
            greeting,
            note.isEmpty() ? tr("I have played %Ln game(s).", nullptr, brain->games()) : note,
            brain->setup().hasDials() ? Icon::Dial : Icon::Box});
    }
}

void MachineCommands::playAgainst(const Group& group) {
    const QString& className = m_workspace.classHistory.classroom().title;
    const QString owner =
        className.isEmpty() ? group.name : tr("%1, %2").arg(group.name, className);
    // The caption goes with the first move, but the name plate stays.
    const auto brain = std::make_shared<Brain>(*group.brain);
    if (brain->name().isEmpty()) {
        brain->setName(
            (owner.size() > Brain::longestName ? group.name : owner).left(Brain::longestName));
    }
    playAgainst(brain, tr("My teachers: %1").arg(owner));
}

void MachineCommands::seatInDuel(const Brain& brain) {
    const Session& duel = m_workspace.duel.history.session();
    const Brain partner =
        duel.variant->unnamed() == brain.setup().variant->unnamed()
            ? duel.machineAt(other(brain.setup().side))->brain->adoptedBy(brain.setup().variant)
            : newPartnerFor(brain.setup());
    replace(DocumentKind::Duel, Transition{duelOf(brain, partner, duel.generator)});
}

void MachineCommands::showKit(const Machine& machine, KitDialog::Purpose purpose,
                              std::optional<int> handout) {
    auto* dialog = new KitDialog(machine, m_workspace.history.brain().name(), purpose, m_window);
    dialog->offer(UnitPages::sources(), handout);
    Prompts::open(dialog);
}

} // namespace hexapawn
