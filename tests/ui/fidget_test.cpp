#include "core/disk/documents_on_disk.h"
#include "tests/support/window_fixture.h"

#include <QApplication>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// Someone who clicks and presses whatever comes to hand, at any moment.
class Fidget {
public:
    Fidget(WindowFixture& ui, std::uint64_t seed) : m_ui(ui), m_generator(seed) {}

    void act() {
        const int kind = m_generator.below(100);
        if (kind < 25) {
            move();
        } else if (kind < 45) {
            const QSize size = m_ui.window.size();
            // Below the menus and the tool bar, whose buttons open dialogs.
            const QPoint point{m_generator.below(size.width()),
                               70 + m_generator.below(size.height() - 70)};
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
                      all.speeds[1], all.speeds[4]} +
                all.filters)
                ->trigger();
        } else if (kind < 95) {
            m_ui.workspace.playback.advance(m_generator.below(900));
        } else {
            changeCourse();
        }
        QCoreApplication::processEvents();
    }

private:
    template <typename List>
    typename List::value_type any(const List& list) {
        return list[m_generator.below(static_cast<int>(list.size()))];
    }

    void move() {
        if (const Scene& scene = m_ui.scene(); scene.takesMoves()) {
            m_ui.workspace.input.move(scene.node().moves[m_generator.below(scene.node().branches)]);
        }
    }

    void changeCourse() {
        Workspace& workspace = m_ui.workspace;
        if (workspace.rewind.isActive()) {
            for (int step = m_generator.below(9); step > 0 && workspace.rewind.canStepBack();
                 --step) {
                workspace.rewind.stepBack();
            }
            workspace.rewind.stepForward();
            m_ui.window.commands().machine.playOnFromHere();
        } else if (m_generator.below(4) == 0) {
            m_ui.window.commands().machine.newMachine(any(allSetups()));
        } else if (!workspace.trainer.isRunning()) {
            workspace.trainer.start({OpponentKind::Perfect, 1 + m_generator.below(60)},
                                    any(std::array{Showing::EveryGame, Showing::ResultOnly}));
        } else {
            workspace.trainer.hurry();
        }
    }

    WindowFixture& m_ui;
    Generator m_generator;
};

} // namespace

class FidgetTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void theWindowAlwaysComesToRestOnTheTrueState_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 4; ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }
    void theWindowAlwaysComesToRestOnTheTrueState() {
        QFETCH(const int, seed);
        WindowFixture ui(seed);
        Fidget fidget(ui, seed);
        Workspace& workspace = ui.workspace;
        for (int round = 0; round < 8; ++round) {
            for (int action = 0; action < 50; ++action) {
                fidget.act();
            }
            workspace.trainer.stop();
            workspace.rewind.leave();
            while (!workspace.playback.isFinished()) {
                workspace.input.doNextChore();
            }
            const Session& session = workspace.history.session();
            QVERIFY(ui.scene().brain == session.brain() && ui.scene().game == session.game);
            QVERIFY(session.game.isOver() || ui.scene().takesMoves());
            QVERIFY(DocumentFile::readBrain(DocumentFile::writeBrain({*session.brain()})).brain ==
                    *session.brain());
        }
    }
};

TEST_SUITE(FidgetTest)
#include "fidget_test.moc"
