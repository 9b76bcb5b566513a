// Takes the pictures of the docs, and the frames of the README's animation, from the real window.

#include "core/games/catalog.h"
#include "tests/support/child.h"
#include "tests/support/fake_audio.h"
#include "tests/support/window_fixture.h"

#include <QDir>

namespace hexapawn::test {
namespace {

constexpr QSize laptop(1366, 700);

void prepare(WindowFixture& ui, QSize size) {
    ui.window.resize(size);
    QTest::qWait(100);
}

void shoot(WindowFixture& ui, const QString& path) {
    settle();
    if (!ui.window.grab().save(path)) {
        qFatal("%s cannot be written", qPrintable(path));
    }
}

/// One game that the player wins.
void film(const QDir& folder) {
    constexpr int frameMilliseconds = 80;
    const QString game = "b1-b2 a3-a2 b2xc3";
    WindowFixture ui(seedFor(game));
    const FakeAudio audio(ui.workspace.audio);
    prepare(ui, laptop);
    Playback& playback = ui.workspace.playback;
    playback.setSpeed(Speed::Normal);
    int frame = 0;
    const auto hold = [&](int frames) {
        for (; frames > 0; --frames) {
            ui.window.grab().save(
                folder.filePath(QStringLiteral("frame%1.png").arg(frame++, 3, 10, QChar('0'))));
        }
    };
    for (const QString& square : QStringList{"b1", "b2", "b2", "c3"}) {
        hold(7);
        for (ui.clickSquare(square); playback.isMoving(); playback.advance(frameMilliseconds)) {
            hold(1);
        }
    }
    hold(20);
}

void takeStills(const QDir& folder) {
    WindowFixture ui(1);
    const FakeAudio audio(ui.workspace.audio);
    prepare(ui, laptop);
    ui.use(trained({}, {}, 1).after(9), 1);
    ui.workspace.take(Offer::Hunt);
    shoot(ui, folder.filePath("hunt.png"));
    prepare(ui, {360, 640});
    shoot(ui, folder.filePath("narrow.png"));
    prepare(ui, laptop);
    Child(ui.workspace, 1).playUntilUnbeatable();
    ui.workspace.options.setShowsScore(true);
    shoot(ui, folder.filePath("unbeatable.png"));
    ui.workspace.options.setShowsScore(false);

    ui.use(trained(Setup::usualFor(*catalog::families().at(1)), {}, 1), 1);
    shoot(ui, folder.filePath("nim.png"));
    ui.use(trained(Setup::usualFor(*catalog::families().at(2)), {OpponentKind::Random, 200}, 1), 1);
    ui.workspace.input.move(ui.scene().node().moves[0]);
    shoot(ui, folder.filePath("noughts.png"));

    Classroom classroom;
    for (int group = 1; group <= 6; ++group) {
        classroom.add(
            {{}, std::make_shared<const Brain>(trained({}, {OpponentKind::Coach, 8}, group))});
    }
    ui.workspace.classHistory.replace(classroom);
    clickButton(ui.show(PageId::Class), "Pool");
    shoot(ui, folder.filePath("class.png"));

    ui.workspace.workshop.change(Draft::of(invented("pawns=BBBB/.#../WWWW&game-name=A rock")));
    ui.show(PageId::Workshop);
    shoot(ui, folder.filePath("workshop.png"));

    clickButton(ui.show(PageId::Lessons), "Lesson 3");
    shoot(ui, folder.filePath("lessons.png"));
    ui.show(PageId::Machine);
    ui.use(turned(withDials(), "arrives=4,captures=3,exposed=-2,guarded=1,lets-through=-5,edge=1"),
           1);
    ui.play("a1-a2");
    shoot(ui, folder.filePath("dials.png"));
}

} // namespace
} // namespace hexapawn::test

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    hexapawn::test::prepareApplication();
    const QDir folder(QApplication::arguments().value(1));
    hexapawn::test::film(folder);
    hexapawn::test::takeStills(folder);
    return 0;
}
