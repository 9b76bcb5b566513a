#include "core/disk/documents_on_disk.h"
#include "tests/support/window_fixture.h"
#include "ui/look/views/notice.h"
#include "ui/model/work/browser.h"
#include "ui/pages/dialogs/download_dialog.h"
#include "ui/window/tab/mirror.h"
#include "ui/window/tab/tab.h"
#include "ui/window/tab/tab_order.h"

#include <QAction>
#include <QJsonArray>
#include <QTest>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

class FakeBrowser : public Browser {
public:
    QString followed;
    void follow(const QString& fragment) override { followed = fragment; }
    [[nodiscard]] QUrl address() const override { return {"https://example.org/hexapawn.html"}; }
    [[nodiscard]] QString fileFolder() const override { return m_folder.path(); }
    void chooseFiles(Choice /*choice*/, std::function<void(const QStringList&)> use) override {
        choose = std::move(use);
    }
    void downloadPicture(const QString& /*name*/, QImage /*picture*/) override {}
    void readClipboard(std::function<void(const QString&)> use) override { use({}); }

    std::function<void(const QStringList&)> choose;

private:
    QTemporaryDir m_folder;
};

/// The elements that a page would have.
class MirroredPage {
public:
    MirroredPage() {
        QObject::connect(&mirror, &Mirror::changed, [this](const QJsonObject& news) {
            const QJsonObject changed = news["nodes"].toObject();
            for (const QString& id : changed.keys()) {
                nodes[id.toUInt()] = changed[id].toObject();
            }
            for (const auto id : news["gone"].toArray()) {
                nodes.remove(id.toInteger());
            }
            lastChanged = changed.size();
            focus = news["focus"].toInteger(focus);
        });
    }

    /// 0 if there is none.
    QAccessible::Id find(const QString& role, const QString& name) {
        mirror.finish();
        for (const QAccessible::Id id : nodes.keys()) {
            const QJsonObject attributes = nodes[id]["attributes"].toObject();
            if (attributes["role"] == role &&
                attributes["aria-label"].toString().startsWith(name)) {
                return id;
            }
        }
        return 0;
    }

    Mirror mirror;
    QMap<QAccessible::Id, QJsonObject> nodes;
    QAccessible::Id focus = 0;
    qsizetype lastChanged = 0;
};

} // namespace

class TabTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void savingDownloadsAndOpeningAsksTheBrowser() {
        FakeBrowser browser;
        WindowFixture ui(seedFor(shortWin));
        ui.play(shortWin);
        ui.trigger(&Actions::save);
        clickButton(ui.dialog<DownloadDialog>(), "Download");
        const QString path = browser.fileFolder() + "/brain.hexapawn";
        QCOMPARE(readBrainFile(path).brain.games(), 1);
        ui.trigger(&Actions::reset);
        ui.trigger(&Actions::open);
        browser.choose({path});
        settle();
        QCOMPARE(ui.brain().games(), 1);

        writeFile(path, "{\"format\": 1}");
        ui.trigger(&Actions::open);
        browser.choose({path});
        settle();
        QVERIFY(ui.takeMessage().startsWith("“brain.hexapawn” could not be opened"));
    }

    void theBrowserKeepsItsShortcuts() {
        const FakeBrowser browser;
        WindowFixture ui;
        for (const PageId page : {PageId::TwoPeople, PageId::Duel, PageId::Class,
                                  PageId::Experiments, PageId::Workshop}) {
            ui.show(page);
        }
        QStringList keys;
        for (const QAction* action : ui.window.findChildren<QAction*>()) {
            for (const QKeySequence& key : action->shortcuts()) {
                keys << key.toString().remove("Shift+");
            }
        }
        keys.removeDuplicates();
        QCOMPARE(keys.filter(QRegularExpression("\\+|^F\\d")).join(' '), "Ctrl+Z Ctrl+Y Ctrl+V F2");
    }

    void theMirrorHasWhatIsOnShowAndActsOnIt() {
        MirroredPage page;
        WindowFixture ui(seedFor(shortWin));
        ui.activate();
        const QJsonArray rect =
            page.nodes.value(page.find("button", "a1, white pawn"))["rect"].toArray();
        QVERIFY(QRect(rect[0].toInt(), rect[1].toInt(), rect[2].toInt(), rect[3].toInt())
                    .contains(ui.area().board->mapToGlobal(ui.pointOf("a1"))));
        QVERIFY(page.find("button", "Box 24") != 0);
        QCOMPARE(page.lastChanged, 0);
        page.mirror.press(page.find("button", "a1"));
        page.mirror.press(page.find("button", "a2"));
        QCOMPARE(ui.game(), "a1-a2 b3-b2");
        QVERIFY(page.find("button", "b2, black pawn") != 0);
        QCOMPARE(page.focus, page.find("button", "a2, white pawn"));

        ui.trigger(&Actions::nameRobot);
        QCOMPARE(page.find("button", "a1"), 0U);
        const QAccessible::Id name = page.find("textbox", "What is my name?");
        page.mirror.replaceText(name, 0, 0, "Robot");
        page.mirror.replaceText(name, 3, 5, "bie");
        page.mirror.press(page.find("button", "OK"));
        QTRY_COMPARE(ui.brain().name(), "Robbie");
    }

    void theMirrorOfThousandsOfBoxesStaysSmall() {
        MirroredPage page;
        WindowFixture ui;
        ui.use(Brain({catalog::variantNamed("4x4"), Side::Second, BoxSet::All}));
        QVERIFY(page.find("button", "Box 1,") != 0);
        QVERIFY2(page.nodes.size() < 700, qPrintable(QString::number(page.nodes.size())));
    }

    void tabGoesOnceThroughTheWindowAndLeavesIt() {
        using tab_order::Direction;
        const FakeBrowser browser;
        WindowFixture ui;
        ui.activate();
        for (const Direction direction : {Direction::Forward, Direction::Back}) {
            tab_order::enter(ui.window, direction);
            QList<QWidget*> seen{QApplication::focusWidget()};
            while (!tab_order::leaves(ui.window, direction)) {
                press(direction == Direction::Forward ? Qt::Key_Tab : Qt::Key_Backtab);
                QVERIFY(!seen.contains(QApplication::focusWidget()));
                seen << QApplication::focusWidget();
            }
            QVERIFY(seen.contains(ui.area().board) && seen.contains(ui.window.menuWidget()));
        }
    }

    void theMenuStartsAnExhibitByItsLink() {
        FakeBrowser browser; // NOLINT(misc-const-correctness): the tab changes it.
        const QTemporaryDir home;
        const Tab tab({home.filePath("data"), home.filePath("settings")}, "game=nim",
                      [](Audio&) {});
        static_cast<MainWindow&>(tab.window()).menuActions().exhibit->trigger();
        clickButton(*QApplication::activeModalWidget(), "Start");
        const Link link = Link::read(browser.followed);
        QVERIFY(link.destination == Link::Destination::Exhibit);
        QVERIFY(link.setup == Link::read("game=nim").setup);
    }

    void aLinkChoosesWhatFillsTheTab() {
        const FakeBrowser browser;
        const QTemporaryDir home;
        const Folders folders{home.filePath("data"), home.filePath("settings")};
        QVERIFY(Tab(folders, "page=exhibit&game=nim", [](Audio&) {}).showsExhibit());
        QVERIFY(QDir(home.path()).isEmpty());

        Tab tab(folders, "game=nim", [](Audio&) {});
        auto& window = static_cast<MainWindow&>(tab.window());
        QVERIFY(!tab.follow("page=exhibit"));
        tab.setStorage(Tab::Storage::Full);
        VERIFY_CONTAINS(window.notice().text(), "storage is full");
        QVERIFY(!tab.wouldLoseGames());

        QVERIFY(tab.follow(QUrl(contentOf(dataFile("link-1.txt")).trimmed()).fragment()));
        QTRY_VERIFY(tab.wouldLoseGames());
        tab.setStorage(Tab::Storage::Works);
        QVERIFY(!tab.wouldLoseGames() && window.notice().text().isEmpty());
    }
};

TEST_SUITE(TabTest)
#include "core/formats/link.h"
#include "tab_test.moc"
