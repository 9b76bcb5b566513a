#include "core/formats/machine_code.h"
#include "tests/support/window_fixture.h"
#include "ui/pages/links/lesson_link_dialog.h"
#include "ui/pages/links/link_box.h"
#include "ui/pages/links/paste_dialog.h"
#include "ui/pages/links/share_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

QString handedIn(const QString& group, const Brain& brain) {
    return MachineCode::write({group, std::make_shared<const Brain>(brain)}).value();
}

QString rowsOf(const PasteDialog& dialog) {
    QStringList rows;
    for (const QListWidgetItem* item :
         dialog.findChild<QListWidget*>()->findItems({}, Qt::MatchContains)) {
        rows << item->text();
    }
    return rows.join('\n');
}

} // namespace

class ShareTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aCopiedCodeIsPlayedAgainstWithAWayBack() {
        Brain sent = trained({}, {OpponentKind::Coach, 5}, 1);
        sent.setName("<i>Rob</i>");
        {
            WindowFixture child;
            child.use(sent);
            child.trigger(&Actions::share);
            clickButton(child.dialog<ShareDialog>(), "Copy");
        }
        WindowFixture ui(seedFor(shortWin));
        ui.play(shortWin);
        ui.trigger(&Actions::paste);
        settle();
        clickButton(ui.dialog<PasteDialog>(), "Play against it");
        QVERIFY(ui.brain() == sent);
        VERIFY_CONTAINS(ui.caption(), "I am <i>Rob</i>. Can you beat me?");
        VERIFY_CONTAINS(ui.caption(), "File > Recover");
        QCOMPARE(ui.recoverable().first().games, 1);
        ui.trigger(&Actions::undo);
        QCOMPARE(ui.brain().games(), 1);
    }

    void aMachineThatIsTooLargeIsOfferedAsAFile() {
        WindowFixture ui;
        ui.use(trained({}, {OpponentKind::Random, 5000}, 1));
        ui.trigger(&Actions::share);
        QCOMPARE(ui.dialog<LinkBox>().text(), "");
        clickButton(ui.dialog<ShareDialog>(), "Save as a file…");
        ui.chooseFile(ui.path("large.hexapawn"));
        VERIFY_CONTAINS(ui.caption(), "Brain saved");
    }

    void aChatIsPastedIntoTheClass() {
        const Brain foxes = trained({}, {OpponentKind::Random, 12}, 1);
        const QString owls = handedIn("<b>Owls %1", trained({}, {OpponentKind::Random, 7}, 2));
        WindowFixture ui;
        ui.show(PageId::Class);
        QGuiApplication::clipboard()->setText(
            QStringList{"Mia: here " + handedIn("Foxes", foxes.after(3)),
                        "oops, now: " + handedIn("Foxes", foxes), owls.left(90), "sorry " + owls,
                        owls, handedIn("Bears", Brain({.rule = Rule::Resign}))}
                .join('\n'));
        clickButton(ui.window, "Paste links…");
        settle();
        const QStringList rows = rowsOf(ui.dialog<PasteDialog>()).split('\n');
        QCOMPARE(rows.mid(0, 2), (QStringList{"Foxes: 3 games", "Foxes: now 12 games"}));
        VERIFY_CONTAINS(rows[2], "Line 3: the code is cut off");
        QCOMPARE(rows.mid(3, 2), (QStringList{"<b>Owls %1: 7 games",
                                              "<b>Owls %1: 7 games, which the class has already"}));
        VERIFY_CONTAINS(rows[5], "Bears: this machine is of another kind");
        clickButton(ui.dialog<PasteDialog>(), "Add 2 machines");
        QCOMPARE(ui.workspace.classroom().groups.size(), 2U);
        QCOMPARE(ui.workspace.classroom().games(), 19);
        ui.trigger(&Actions::undo);
        QCOMPARE(ui.workspace.classroom().games(), 0);
    }

    void aTeachersLinkKeepsAMachineOfItsKind() {
        WindowFixture ui(seedFor(shortWin));
        ui.play(shortWin);
        ui.trigger(&Actions::lessonLink);
        auto& dialog = ui.dialog<LessonLinkDialog>();
        QCOMPARE(ui.dialog<LessonLinkDialog>().findChild<LinkBox*>()->text(), "");
        dialog.findChild<QLineEdit*>()->setText("https://example.org/h.html");
        dialog.findChildren<QComboBox*>().last()->setCurrentText("Experiments");
        const QUrl link(dialog.findChild<LinkBox*>()->text());
        dialog.close();

        ui.window.commands().links.follow(Link::read(link.fragment()));
        settle();
        QVERIFY(ui.workspace.page() == PageId::Experiments && ui.brain().games() == 1);
        ui.window.commands().links.follow(Link::read("game=nim&sticks=12"));
        settle();
        QCOMPARE(ui.brain().setup().variant->notation().name(), "nim-12-3-wins");
        QCOMPARE(ui.recoverable().first().games, 1);
    }

    void aBrokenLinkChangesNothing() {
        WindowFixture ui(seedFor(shortWin));
        ui.play(shortWin);
        ui.window.commands().links.follow(
            {.destination = Link::Destination::Class, .code = handedIn({}, Brain()).chopped(9)});
        settle();
        VERIFY_CONTAINS(ui.takeMessage(), "cut off");
        QVERIFY(ui.workspace.page() == PageId::Machine && ui.brain().games() == 1);
    }
};

TEST_SUITE(ShareTest)
#include "share_test.moc"
