#include "tests/support/window_fixture.h"
#include "ui/pages/kit/kit.h"
#include "ui/pages/kit/print_job.h"

#include <QPrintDialog>
#include <QPrinter>
#include <QProcess>
#include <QStandardPaths>

using namespace hexapawn;
using namespace hexapawn::test;

class PageRangeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Kit m_kit{Machine(), {.paper = QPageSize::A4}};

    std::unique_ptr<QPrinter> printerTo(const QString& name) {
        auto printer = std::make_unique<QPrinter>(QPrinter::HighResolution);
        printer->setOutputFileName(m_folder.filePath(name));
        printer->setPageSize(QPageSize(QPageSize::A4));
        printer->setFullPage(true);
        return printer;
    }

    [[nodiscard]] QImage pageOf(const QString& name, int page) const {
        QProcess poppler;
        const QString number = QString::number(page);
        poppler.start("pdftoppm",
                      {"-r", "40", "-gray", "-f", number, "-l", number, m_folder.filePath(name)});
        require(poppler.waitForFinished(-1) && poppler.exitCode() == 0, "a picture of the page");
        return QImage::fromData(poppler.readAllStandardOutput());
    }

    static int differingPixels(const QImage& one, const QImage& other) {
        require(!one.isNull() && one.size() == other.size(), "pages of one size");
        int count = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 100 ? 1 : 0;
            }
        }
        return count;
    }

private slots:
    void initTestCase() { prepareApplication(); }

    void printsThosePagesAsTheWholeKitHasThem() {
        printPages(m_kit, *printerTo("some.pdf"), QPageRanges::fromString("2,7-99"));
        QCOMPARE(contentOf(m_folder.filePath("some.pdf")).count("/MediaBox"), 3);
        if (QStandardPaths::findExecutable("pdftoppm").isEmpty()) {
            QSKIP("Comparing the pages needs Poppler.");
        }
        m_kit.print(*printerTo("all.pdf"));
        // Letters round a little differently. Another page would differ in thousands of pixels.
        for (int index = 0; const int page : {2, 7, 8}) {
            QCOMPARE_LT(differingPixels(pageOf("some.pdf", ++index), pageOf("all.pdf", page)), 200);
        }
    }

    void refusesPagesPastTheEnd() {
        QCOMPARE(refusalOf([&] {
                     printPages(m_kit, *printerTo("none.pdf"), QPageRanges::fromString("9"));
                 }),
                 "the kit has no page 9");
    }

    void offersAndHonoursARangeOnWindows() {
        if (QSysInfo::productType() != u"windows") {
            QSKIP("The suite \"printing\" tests the way through CUPS.");
        }
        const auto printer = printerTo("job.pdf");
        QPrintDialog dialog(printer.get());
        offerPageRange(dialog, 8);
        QVERIFY(dialog.testOption(QPrintDialog::PrintPageRange));
        QCOMPARE(dialog.maxPage(), 8);
        printer->setFromTo(2, 3);
        for (const auto& [range, pages] :
             {std::pair(QPrinter::AllPages, 8), std::pair(QPrinter::PageRange, 2)}) {
            printer->setPrintRange(range);
            sendToPrinter(m_kit, *printer,
                          [](const QString& cause) { require(cause.isEmpty(), cause); });
            QCOMPARE(contentOf(printer->outputFileName()).count("/MediaBox"), pages);
        }
    }
};

TEST_SUITE(PageRangeTest)
#include "page_range_test.moc"
