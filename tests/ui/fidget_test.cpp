#include "tests/support/desk.h"

#include <QApplication>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// Someone who clicks and presses whatever comes to hand, at any moment.
class Fidget {
public:
    Fidget(Desk& desk, std::uint64_t seed) : m_desk(desk), m_generator(seed) {}

    void act() {
        const int kind = m_generator.below(100);
        if (kind < 25) {
            move();
        } else if (kind < 45) {
            const QSize size = m_desk.window.size();
            // Below the menus and the tool bar, whose buttons open dialogs.
            const QPoint point{m_generator.below(size.width()),
                               70 + m_generator.below(size.height() - 70)};
            QTest::mouseClick(m_desk.window.windowHandle(), Qt::LeftButton, {}, point);
        } else if (kind < 60) {
            QTest::keyClick(m_desk.window.windowHandle(),
                            any(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down,
                                           Qt::Key_Return, Qt::Key_Escape, Qt::Key_H, Qt::Key_P,
                                           Qt::Key_PageDown, Qt::Key_End}));
        } else if (kind < 80) {
            m_desk
                .action(any(std::array{"undo", "undo", "redo", "newGame", "handsOn", "nextChore",
                                       "nextChore", "pauseLearning", "lookBack", "marks", "filter0",
                                       "filter1", "filter2", "speed1", "speed4"}))
                ->trigger();
        } else if (kind < 95) {
            m_desk.workspace.stage.advance(m_generator.below(900));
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
        if (const Scene& scene = m_desk.scene(); scene.takesMoves()) {
            const Moves moves = scene.table().moves(scene.game.node());
            m_desk.workspace.player.move(moves[m_generator.below(moves.size())]);
        }
    }

    void changeCourse() {
        Workspace& workspace = m_desk.workspace;
        if (workspace.rewind.isActive()) {
            for (int step = m_generator.below(9); step > 0 && workspace.rewind.canStepBack();
                 --step) {
                workspace.rewind.stepBack();
            }
            workspace.rewind.stepForward();
            workspace.playOnFromHere();
        } else if (m_generator.below(4) == 0) {
            workspace.newMachine(any(allSetups()));
        } else if (workspace.trainer.training() == nullptr) {
            workspace.trainer.start({OpponentKind::Perfect, 1 + m_generator.below(60)},
                                    m_generator.below(2) == 0);
        } else {
            workspace.trainer.hurry();
        }
    }

    Desk& m_desk;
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
        Desk desk(seed);
        Fidget fidget(desk, seed);
        Workspace& workspace = desk.workspace;
        for (int round = 0; round < 8; ++round) {
            for (int action = 0; action < 50; ++action) {
                fidget.act();
            }
            workspace.trainer.stop();
            workspace.rewind.leave();
            while (!workspace.stage.isFinished()) {
                workspace.player.doNextChore();
            }
            const Session& session = workspace.controller.session();
            QVERIFY(desk.scene().brain == session.brain && desk.scene().game == session.game);
            QVERIFY(session.game.isOver() || desk.scene().takesMoves());
            QVERIFY(BrainFile::read(BrainFile::write({*session.brain})).brain == *session.brain);
        }
    }
};

QTEST_MAIN(FidgetTest)
#include "fidget_test.moc"
