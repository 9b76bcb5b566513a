#include "tests/desktop/print_server.h"
#include "tests/support/window_fixture.h"
#include "ui/pages/kit/kit_dialog.h"
#include "ui/pages/kit/kit_preview.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QPrintDialog>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

constexpr int patience = 60'000;

template <typename Dialog>
Dialog& awaited(WindowFixture& ui) {
    std::ignore = QTest::qWaitFor(
        [&] { return std::ranges::any_of(ui.window.findChildren<Dialog*>(), &Dialog::isVisible); },
        patience);
    return ui.dialog<Dialog>();
}

KitDialog& openKit(WindowFixture& ui, const QString& paper = "A4") {
    ui.trigger(&Actions::printKit);
    auto& kit = ui.dialog<KitDialog>();
    kit.findChildren<QComboBox*>().at(3)->setCurrentText(paper);
    return kit;
}

QPrintDialog& chooseQueue(WindowFixture& ui, const QString& queue) {
    clickButton(ui.dialog<KitDialog>(), "Print…");
    auto& dialog = awaited<QPrintDialog>(ui);
    dialog.findChild<QComboBox*>("printers")->setCurrentText(queue);
    return dialog;
}

bool isWaiting(const KitDialog& kit) {
    return !std::ranges::all_of(kit.findChildren<QPushButton*>(Qt::FindDirectChildrenOnly),
                                &QPushButton::isEnabled);
}

} // namespace

/// The tests share one server, and so number their jobs in order.
class PrintingTest : public QObject {
    Q_OBJECT

    PrintServer m_server;
    int m_job = 0;

private slots:
    void initTestCase() {
        prepareApplication();
        QVERIFY(QTest::qWaitFor(PrintServer::answers, patience));
    }

    void cleanup() { m_server.setSilent(false); }

    void asksForOneSideOfTheChosenPaper() {
        for (const auto& [paper, box] : {std::pair("Letter", "/MediaBox [0 0 612.0"),
                                         std::pair("A4", "/MediaBox [0 0 595.0")}) {
            WindowFixture ui;
            const KitDialog& kit = openKit(ui, paper);
            clickButton(chooseQueue(ui, "duplex"), "Print");
            QVERIFY(QTest::qWaitFor([&] { return !isWaiting(kit); }, patience));
            QCOMPARE(PrintServer::attribute(++m_job, "sides"), "one-sided");
            QCOMPARE(PrintServer::attribute(m_job, "media"), paper);
            QCOMPARE(PrintServer::attribute(m_job, "print-scaling"), "none");
            QCOMPARE(m_server.document(m_job).count(box), 8);
            QVERIFY(!ui.window.findChild<QMessageBox*>());
        }
    }

    void passesOnWhatThePrintDialogWasTold() {
        WindowFixture ui;
        const KitDialog& kit = openKit(ui);
        auto& dialog = chooseQueue(ui, "duplex");
        dialog.findChild<QSpinBox*>("copies")->setValue(3);
        dialog.findChild<QRadioButton*>("duplexLong")->click();
        dialog.findChild<QRadioButton*>("pagesRadioButton")->click();
        dialog.findChild<QLineEdit*>("pagesLineEdit")->setText("2-3");
        clickButton(dialog, "Print");
        QVERIFY(QTest::qWaitFor([&] { return !isWaiting(kit); }, patience));
        QCOMPARE(PrintServer::attribute(++m_job, "copies"), "3");
        QCOMPARE(PrintServer::attribute(m_job, "page-ranges"), "2-3");
        QCOMPARE(PrintServer::attribute(m_job, "sides"), "two-sided-long-edge");
    }

    void printsToAFile() {
        WindowFixture ui;
        openKit(ui, "Letter");
        auto& dialog = chooseQueue(ui, "Print to File (PDF)");
        dialog.findChild<QLineEdit*>("filename")->setText(ui.path("Bögen.pdf"));
        clickButton(dialog, "Print");
        QCOMPARE(contentOf(ui.path("Bögen.pdf")).count("/MediaBox [0 0 612.0"), 8);
    }

    void exportsWhileTheServerIsSilent() {
        m_server.setSilent(true);
        WindowFixture ui;
        KitDialog& kit = openKit(ui);
        QCOMPARE(field<KitPreview>(kit, "Preview").pageCount(), 8);
        clickButton(kit, "Print…");
        QVERIFY(isWaiting(kit));
        clickButton(kit, "Export as PDF…");
        ui.chooseFile(ui.path("kit.pdf"));
        QVERIFY(contentOf(ui.path("kit.pdf")).startsWith("%PDF"));
    }

    void waitsForAServerThatFallsSilentMeanwhile() {
        WindowFixture ui;
        const KitDialog& kit = openKit(ui);
        auto& dialog = chooseQueue(ui, "duplex");
        m_server.setSilent(true);
        clickButton(dialog, "Print");
        QVERIFY(isWaiting(kit));
        m_server.setSilent(false);
        QVERIFY(QTest::qWaitFor([&] { return !isWaiting(kit); }, patience));
        QVERIFY(m_server.document(++m_job).startsWith("%PDF"));
    }

    void reportsARefusedJob() {
        WindowFixture ui;
        const KitDialog& kit = openKit(ui);
        clickButton(chooseQueue(ui, "closed"), "Print");
        const QString message = awaited<QMessageBox>(ui).text();
        VERIFY_CONTAINS(message, "The kit could not be printed.");
        VERIFY_CONTAINS(message, "not accepting jobs");
        QVERIFY(!isWaiting(kit));
    }

    void asksForAPassword() {
        WindowFixture ui;
        openKit(ui);
        clickButton(chooseQueue(ui, "locked"), "Print");
        bool wasAsked = false;
        QTimer user;
        connect(&user, &QTimer::timeout, [&] {
            if (auto* dialog = QApplication::activeModalWidget();
                dialog && dialog->windowTitle() == u"Authentication Needed") {
                wasAsked = dialog->close();
            }
        });
        user.start(10);
        VERIFY_CONTAINS(awaited<QMessageBox>(ui).text(), "The kit could not be printed.");
        QVERIFY(wasAsked);
    }

    void saysThatThereIsNoPrinter() {
        PrintServer::removeQueues();
        WindowFixture ui;
        clickButton(openKit(ui), "Print…");
        VERIFY_CONTAINS(awaited<QMessageBox>(ui).text(), "No printer was found.");
    }
};

TEST_SUITE(PrintingTest)
#include "printing_test.moc"
