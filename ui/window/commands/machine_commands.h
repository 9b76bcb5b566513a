#pragma once

#include "ui/model/workspace/workspace.h"
#include "ui/pages/kit/kit_dialog.h"
#include "ui/table/strips/challenge.h"

namespace hexapawn {

/// The commands that make, replace, train or seat a machine, with their dialogs and failures.
class MachineCommands {
    Q_DECLARE_TR_FUNCTIONS(MachineCommands)

public:
    MachineCommands(Workspace& workspace, QWidget* window)
        : m_workspace(workspace), m_window(window) {}

    /// On the duel's page, for both seats.
    void chooseMachine();
    /// False if the present brain could not be kept, and so stays.
    bool newMachine(const Setup& setup, const Dials& carried = {});
    /// A new machine for that set-up, with the present dials if they are for the same clues.
    void carryDialsTo(const Setup& setup);
    /// On the side that can learn to win.
    void carryDialsTo(const Variant* game);
    /// Of the document on show: new machines of the same kind, or an empty class.
    void reset();
    void train();
    void nameRobot();
    void playOnFromHere();
    /// With the present brain if that can still be beaten.
    void startGuide();
    /// From the workshop. A machine that knows these rules already is kept.
    void play(const Variant* game);
    void take(const Challenge& challenge);
    /// Makes a copy of a machine from another page the user's own.
    /// Without a `note`, it says how many games it has played.
    void playAgainst(const SharedBrain& brain, const QString& greeting, const QString& note = {});
    /// The same for a machine of the class, which then says whose it is.
    void playAgainst(const Group& group);
    /// The duel's other machine stays, unless it plays another game.
    void seatInDuel(const Brain& brain);
    /// With the lessons' pages too, of which `handout` is shown first.
    void showKit(const Machine& machine, KitDialog::Purpose purpose,
                 std::optional<int> handout = {});

private:
    /// Shows the document's page. False if the change was refused.
    bool replace(DocumentKind kind, const Change& change);

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace hexapawn
