

#include "core/disk/documents_on_disk.h"
#include "core/formats/csv.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/window_fixture.h"
#include "ui/model/playback/advice.h"
#include "ui/window/exhibit/exhibit_window.h"

namespace hexapawn::benchmark {

namespace {

void measureImport() {
    const Brain brain = test::trained({}, {OpponentKind::Random, Brain::maxGames}, 1);
    QString lines;
    for (int number = 1; number <= brain.games(); ++number) {
        lines += test::spelled(brain.gameLog().game(number)) + '\n';
    }
    const QString csv = gamesAsCsv(brain).result();
    const double opening = millisecondsOf(
        [file = DocumentFile::writeBrain({brain})] { DocumentFile::readBrain(file); });
    for (const auto& [kind, text] : {std::pair("one a line", lines), std::pair("our CSV", csv)}) {
        const std::vector<Source> sources{{{}, text}};
        report(QStringLiteral("Reading 100,000 games, ") + kind,
               figure(millisecondsOf([&] { Import(Brain(), sources); }), " ms", 0),
               "a brain file " + figure(opening, " ms; 1 s", 0));
    }
}

/// Each touches the screen, makes up to ten moves with hints, and walks away. Some change the
/// language, look into a box or let it practise.
void measureVisitors() {
    Exhibit exhibit({.speed = Speed::Instant});
    ExhibitWindow window(exhibit, "en");
    window.resize(1366, 768);
    window.show();
    Generator whim(1);
    QStringList memory;
    for (int visitor = 1; visitor <= 10'000; ++visitor) {
        exhibit.noteVisitor();
        if (whim.below(20) == 0) {
            window.area().toolBar->actions().at(4)->trigger();
        }
        for (int step = whim.below(10); step >= 0; --step) {
            exhibit.input.askForHint();
            const Scene& scene = exhibit.playback.scene();
            exhibit.input.move(bestMoveIn(scene).value_or(scene.node().moves[0]));
        }
        QCoreApplication::processEvents();
        if (whim.below(10) == 0) {
            exhibit.options.inspect(Bead{static_cast<BoxId>(whim.below(24))});
        } else if (whim.below(10) == 0) {
            exhibit.practise();
        }
        exhibit.timeOut();
        exhibit.timeOut();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (visitor % 2500 == 0 || visitor == 1000) {
            memory << figure(megabytesInUse(), " MB after ") + QString::number(visitor);
        }
    }
    report("The exhibit, by visitors", memory.join(", "), "no growth");
}

} // namespace

void measureLesson() {
    measureVisitors();
    measureImport();
}

} // namespace hexapawn::benchmark
