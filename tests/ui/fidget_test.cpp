#include "tests/support/window_fixture.h"
#include "ui/pages/classroom/class_table.h"
#include "ui/table/area/page.h"
#include "ui/window/shared/appearance.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QFileDialog>
#include <QScopeGuard>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// Someone who clicks and presses whatever comes to hand, at any moment.
class Fidget {
public:
    /// `roaming` is the percentage of acts that involve pages, dialogs, files or the language.
    Fidget(WindowFixture& ui, std::uint64_t seed, int roaming)
        : m_ui(ui), m_generator(seed), m_roaming(roaming) {}

    void act() {
        const int kind = m_generator.below(100);
        if (m_generator.below(100) < m_roaming) {
            roam();
        } else if (kind < 25) {
            move();
        } else if (kind < 45) {
            const QSize size = m_ui.window.size();
            // Below the menus.
            const QPoint point{m_generator.below(size.width()),
                               30 + m_generator.below(size.height() - 30)};
            QTest::mouseClick(m_ui.window.windowHandle(), Qt::LeftButton, {}, point);
        } else if (kind < 60) {
            QTest::keyClick(m_ui.window.windowHandle(),
                            any(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                                           Qt::Key_Return, Qt::Key_Escape, Qt::Key_H, Qt::Key_P,
                                           Qt::Key_PageDown, Qt::Key_Space, Qt::Key_End, Qt::Key_B,
                                           Qt::Key_1, Qt::Key_2, Qt::Key_3}));
        } else if (kind < 80) {
            const Actions& all = m_ui.actions();
            any(QList{all.undo, all.undo, all.redo, all.newGame, all.handsOn, all.nextChore,
                      all.nextChore, all.pauseLearning, all.lookBack, all.marks, all.map, all.guide,
                      all.hunt, all.score, all.speeds[1], all.speeds[4]} +
                all.filters + all.preferences)
                ->trigger();
        } else if (kind < 95) {
            m_ui.workspace.playback.advance(m_generator.below(900));
            if (kind > 90) {
                m_ui.workspace.input.shakeAgain();
            }
        } else {
            changeCourse();
        }
        // Where a file goes is not left to chance.
        for (auto* chooser : m_ui.window.findChildren<QFileDialog*>()) {
            chooser->reject();
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    [[nodiscard]] QList<QDialog*> openDialogs() const {
        auto dialogs = m_ui.window.findChildren<QDialog*>();
        dialogs.removeIf([](const QDialog* dialog) { return !dialog->isVisible(); });
        return dialogs;
    }

private:
    template <typename List>
    typename List::value_type any(const List& list) {
        return list[m_generator.below(static_cast<int>(list.size()))];
    }

    void move() {
        if (PlayModel* play = m_ui.workspace.currentPlay();
            play != nullptr && play->playback.scene().takesMoves()) {
            const Scene& scene = play->playback.scene();
            const Moves& moves = scene.variant->graph().moves(scene.game.position());
            play->input.move(moves[m_generator.below(moves.size())]);
        }
    }

    /// Also what no modal dialog allows, since a drop or the system can cause it all the same.
    void roam() {
        const Actions& all = m_ui.actions();
        const int kind = m_generator.below(100);
        if (kind < 18) {
            any(all.pages)->trigger();
        } else if (kind < 22) {
            any(all.languages.mid(1))->trigger();
        } else if (kind < 34) {
            any(QList{all.newMachine, all.train, all.importGames, all.reset})->trigger();
        } else if (kind < 52) {
            const QString name = any(QStringList{
                "format-1.hexapawn", "format-2-nim.hexapawn", "class-1.hexaclass",
                "format-3-dials.hexapawn", "format-1.hexaduel", "written/two-groups.csv",
                "written/words.txt", "written/three-mistakes.txt"});
            // A copy, since Save may follow.
            const QString copy = m_ui.path(name.section(u'/', -1));
            writeFile(copy, contentOf(dataFile(name)).chopped(kind == 51 ? 9 : 0));
            drop(m_ui.window, {copy});
        } else if (kind < 56 && m_ui.workspace.currentDocument() != nullptr) {
            m_ui.workspace.currentDocument()->save(m_ui.path("saved"),
                                                   [](const Document::OldFile&) {}, {});
        } else if (const auto dialogs = openDialogs(); kind < 78 && !dialogs.isEmpty()) {
            pressAButtonIn(*any(dialogs));
        } else {
            if (auto* table = m_ui.window.findChild<ClassTable*>()) {
                table->selectRow(m_generator.below(3));
            }
            pressAButtonIn(m_ui.window.pages().current());
        }
    }

    void pressAButtonIn(const QWidget& parent) {
        auto buttons = parent.findChildren<QAbstractButton*>();
        buttons.removeIf([](const QAbstractButton* button) {
            return !button->isVisible() || !button->isEnabled();
        });
        if (!buttons.isEmpty()) {
            any(buttons)->click();
        }
    }

    void changeCourse() {
        Workspace& workspace = m_ui.workspace;
        if (workspace.page() != PageId::Machine) {
            return;
        }
        if (workspace.rewind.isActive()) {
            for (int step = m_generator.below(9); step > 0 && workspace.rewind.canStepBack();
                 --step) {
                workspace.rewind.stepBack();
            }
            workspace.rewind.stepForward();
            m_ui.window.commands().machine.playOnFromHere();
        } else if (m_generator.below(4) == 0) {
            const Setup setup = any(allSetups());
            m_ui.window.commands().machine.newMachine(m_generator.below(3) == 0 ? withDials(setup)
                                                                                : setup);
        } else if (m_ui.brain().setup().hasDials() && m_generator.below(2) == 0) {
            const auto clue = any(m_ui.brain().setup().variant->family().clues());
            workspace.input.turnDial(clue, m_generator.below(5) - 2, clue == Clue{});
        } else if (!workspace.trainer.isRunning()) {
            workspace.trainer.start({OpponentKind::Perfect, 1 + m_generator.below(60)},
                                    any(std::array{Showing::EveryGame, Showing::ResultOnly}));
        } else {
            workspace.trainer.hurry();
        }
    }

    WindowFixture& m_ui;
    Generator m_generator;
    int m_roaming;
};

} // namespace

class FidgetTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void theWindowAlwaysComesToRestOnTheTrueState_data() {
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("roaming");
        const int seeds = std::max(8, qEnvironmentVariableIntValue("HEXAPAWN_FIDGETS"));
        for (int seed = 1; seed <= seeds; ++seed) {
            QTest::addRow("%d", seed) << seed << (seed <= 3 ? 0 : 45);
        }
    }
    void theWindowAlwaysComesToRestOnTheTrueState() {
        QFETCH(const int, seed);
        WindowFixture ui(seed);
        QFETCH(const int, roaming);
        const auto english = qScopeGuard([] { appearance::applyLanguage("en"); });
        Fidget fidget(ui, seed, roaming);
        Workspace& workspace = ui.workspace;
        for (int round = 0; round < 8; ++round) {
            for (int action = 0; action < 50; ++action) {
                fidget.act();
            }
            for (QDialog* dialog : fidget.openDialogs()) {
                dialog->done(QDialog::Rejected);
            }
            workspace.experiments.cancel();
            QVERIFY(ui.window.saveForQuitting() == nullptr);
            workspace.rewind.leave();
            for (PlayModel* play : workspace.plays()) {
                while (!play->playback.isFinished()) {
                    play->input.doNextChore();
                }
                const Session& session = play->history.session();
                const Scene& scene = play->playback.scene();
                QVERIFY(!session.hasPerson() || session.game.isOver() || scene.takesMoves());
                QVERIFY(scene.game == session.game);
                // A play that nobody has visited still shows the machine that it was made with.
                QVERIFY(scene.brain == session.brain() ||
                        (!play->history.canUndo() && *scene.brain == *session.brain()));
            }

            // The next start finds everything as it is now.
            Workspace next({ui.path("data"), ui.path("settings")});
            next.restore(std::nullopt);
            for (std::size_t index = 0; index < next.documents().size(); ++index) {
                next.documents().at(index)->waitUntilRestored();
                const Contents& now = workspace.documents().at(index)->history.contents();
                QVERIFY(gamesLost(now, next.documents().at(index)->history.contents()) == 0);
            }
        }
    }
};

TEST_SUITE(FidgetTest)
#include "fidget_test.moc"
