#include "core/disk/documents_on_disk.h"
#include "core/games/hexapawn/hexapawn.h"
#include "core/written/written_game.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/window_fixture.h"
#include "ui/pages/import/import_dialog.h"
#include "ui/table/area/page.h"

#include <QPlainTextEdit>
#include <QTest>

namespace hexapawn::benchmark {
namespace {

using test::WindowFixture;

/// Reports the longest time for which the window could not answer, from the command until a moment
/// after `isDone`, and the time until then.
void measureCommand(
    const QString& what, const std::function<void()>& command,
    const std::function<bool()>& isDone = [] { return true; }, const QString& goal = {}) {
    QTest::qWait(600); // For the autosave of the command before.
    QElapsedTimer clock;
    clock.start();
    double longest = untilPainted(command);
    const auto breathe = [&] {
        longest = std::max(longest, untilPainted([] { QCoreApplication::processEvents(); }));
        QTest::qSleep(1);
    };
    while (!isDone()) {
        breathe();
    }
    const auto whole = static_cast<double>(clock.elapsed());
    for (int moment = 0; moment < 300; ++moment) {
        breathe();
    }
    report(what, "held " + figure(longest, " ms, done in ", 0) + figure(whole, " ms", 0),
           "held 50 ms" + goal);
}

void measureBrain(WindowFixture& ui, const Brain& largest) {
    Workspace& workspace = ui.workspace;
    const auto filesAreDone = [&] { return !workspace.files.isRunning(); };
    const QString file = ui.path("large.hexapawn");
    writeBrainFile(file, {largest});
    measureCommand(
        "Open the largest brain", [&] { ui.window.commands().files.open({file}); }, filesAreDone,
        "; done in 500 ms");
    measureCommand("Save it", [&] { ui.actions().save->trigger(); }, filesAreDone);
    measureCommand("Look into one of its boxes", [&] { workspace.options.inspect(Bead()); });
    measureCommand("Show only its changed boxes", [&] { ui.actions().filters[2]->trigger(); });
    ui.actions().filters[0]->trigger();
    measureCommand("Reset it", [&] { ui.actions().reset->trigger(); }, filesAreDone);
    measureCommand("Undo that", [&] { ui.actions().undo->trigger(); });
    ui.actions().redo->trigger();
    measureCommand(
        "Train it for 100,000 games",
        [&] {
            workspace.trainer.start({OpponentKind::Random, Brain::maxGames}, Showing::ResultOnly);
        },
        [&] { return !workspace.trainer.isRunning(); });
    ui.actions().undo->trigger();
}

void measureImportDialog(WindowFixture& ui, const Brain& largest) {
    QString lines;
    for (int number = 1; number <= largest.games(); ++number) {
        lines += WrittenGame::write(largest.setup(), largest.gameLog().game(number)) + '\n';
    }
    const QString file = ui.path("large.txt");
    test::writeFile(file, lines.toUtf8());
    measureCommand(
        "Import 100,000 games", [&] { ui.window.commands().files.open({file}); },
        [&] {
            const auto* dialog = ui.window.findChild<ImportDialog*>();
            return dialog != nullptr && !dialog->findChild<QPlainTextEdit*>()->isReadOnly() &&
                   std::ranges::none_of(dialog->findChildren<Job*>(), &Job::isRunning);
        });
    measureCommand(
        "Learn them", [&] { ui.dialog<ImportDialog>().accept(); },
        [&] { return ui.brain().games() > 0; });
}

void measurePages(WindowFixture& ui) {
    Workspace& workspace = ui.workspace;
    const auto show = [&](PageId page) { return [&workspace, page] { workspace.show(page); }; };
    measureCommand("Show the class", show(PageId::Class));
    const auto figuresAreDone = [&] {
        return !workspace.files.isRunning() &&
               !ui.window.pages().current().findChild<Job*>()->isRunning();
    };
    measureCommand(
        "Add the largest brain to it",
        [&] { ui.window.commands().classroom.addFiles({ui.path("large.hexapawn")}); },
        figuresAreDone);
    measureCommand("Show the experiments", show(PageId::Experiments));
    measureCommand("Show two people", show(PageId::TwoPeople));
    ui.use(Brain(ui.brain().setup()));
    measureCommand("Show the duel", show(PageId::Duel));
    measureCommand(
        "A duel's result after 100,000 games",
        [&] { workspace.duel.trainer.start({.games = Brain::maxGames}, Showing::ResultOnly); },
        [&] { return !workspace.duel.trainer.isRunning(); });
    measureCommand("Back to the machine", show(PageId::Machine));
}

} // namespace

void measureCommands() {
    WindowFixture ui;
    enlarge(ui.window);
    const Brain largest =
        test::trained({pawns::variant({4, 4}), pawns::white, BoxSet::All, Rule::Reward},
                      {OpponentKind::Random, Brain::maxGames}, 1);
    measureBrain(ui, largest);
    measureImportDialog(ui, largest);
    measurePages(ui);
}

} // namespace hexapawn::benchmark
