#include "core/games/nim/nim.h"
#include "core/games/noughts/noughts.h"
#include "tests/support/window_fixture.h"
#include "ui/pages/kit/kit_dialog.h"
#include "ui/pages/kit/kit_preview.h"
#include "ui/window/shared/appearance.h"

#include <QComboBox>
#include <QProcess>
#include <QRegularExpression>
#include <QSpinBox>
#include <QStandardPaths>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished(-1);
    return process.readAllStandardOutput();
}

QStringList pagesOf(const QString& pdf) {
    QStringList pages =
        QString(outputOf("pdftotext", {"-layout", pdf, "-"})).split('\f', Qt::SkipEmptyParts);
    for (QString& page : pages) {
        page = page.simplified();
    }
    return pages;
}

/// The first line in `area` that is at least 15 mm long, in tenths of a millimetre.
int firstLongLine(const QImage& page, const QRect& area, Qt::Orientation orientation) {
    const QImage part = orientation == Qt::Horizontal
                            ? page.copy(area)
                            : page.copy(area).transformed(QTransform().rotate(-90));
    for (int y = 0; y < part.height(); ++y) {
        for (int x = 0, run = 0; x < part.width(); ++x) {
            if (qGray(part.pixel(x, y)) < 128) {
                ++run;
            } else if (const int length = std::exchange(run, 0); length >= 150) {
                return length;
            }
        }
    }
    return 0;
}

} // namespace

class KitTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_pdf = m_folder.filePath("kit.pdf");

private slots:
    void initTestCase() {
        prepareApplication();
        const bool hasPoppler = !QStandardPaths::findExecutable("pdftoppm").isEmpty();
#ifdef Q_OS_WIN
        if (!hasPoppler) { // tests/desktop/windows_packages.py reads the kit from outside Wine.
            QSKIP("these tests need Poppler's tools");
        }
#endif
        QVERIFY2(hasPoppler, "these tests need Poppler's tools");
    }

    void measuresWhatItSays() {
        for (const auto& [options, paper] :
             {std::pair(KitOptions{QPageSize::A4}, QSize(2100, 2970)),
              std::pair(KitOptions{QPageSize::Letter}, QSize(2159, 2794)),
              std::pair(KitOptions{QPageSize::A4, {72, 41}}, QSize(2100, 2970))}) {
            Kit(Machine(), options).savePdf(m_pdf);
            // At 254 dots an inch, a dot is 0.1 mm. Lines are up to two dots wide.
            const QImage page =
                QImage::fromData(outputOf("pdftoppm", {"-r", "254", "-f", "2", "-l", "2", m_pdf}));
            const auto isNear = [](int measured, int wanted) {
                return std::abs(measured - wanted) <= 3;
            };
            QVERIFY(isNear(page.width(), paper.width()) && isNear(page.height(), paper.height()));
            const QRect labels(0, 230, page.width(), 1000);
            QVERIFY(
                isNear(firstLongLine(page, labels, Qt::Horizontal), options.label.width() * 10));
            QVERIFY(isNear(firstLongLine(page, labels, Qt::Vertical), options.label.height() * 10));
            QVERIFY(isNear(firstLongLine(page, {0, page.height() - 200, 660, 200}, Qt::Horizontal),
                           500));
        }
    }

    void bearsTheRobotsName() {
        Kit(Machine(), {QPageSize::A4}, "<i>Rob %1").savePdf(m_pdf);
        VERIFY_CONTAINS(pagesOf(m_pdf).first(), "Hexapawn: build <i>Rob %1, who learns");
    }

    void holdsEveryPartAsTextAndVectors() {
        Kit(Machine(), {QPageSize::A4}).savePdf(m_pdf);
        const QStringList pages = pagesOf(m_pdf);
        QCOMPARE(pages.size(), 8);
        VERIFY_CONTAINS(pages[0], "read the whole game in the mirror");
        QCOMPARE((pages[1] + pages[2]).count("Turn "), 24);
        VERIFY_CONTAINS(
            pages[4],
            "Counters needed: 55 24 × blue circle 22 × red square 7 × green star 2 × yellow cross");
        VERIFY_CONTAINS(pages[3], "5 of each kind are spare");
        VERIFY_CONTAINS(pages[5], "Winner Bead taken");
        QCOMPARE(pages[6].count("Turn "), 24);
        VERIFY_CONTAINS(pages[7], "The 19 losing beads");
        VERIFY_CONTAINS(pages[7], "16 boxes with 29 beads");
        QVERIFY(!contentOf(m_pdf).contains("/Subtype /Image"));
    }

    void aNewMenaceGetsAllItsCounters() {
        for (const Side side : bothSides) {
            const Setup setup =
                Setup::of(noughts::variant(), side, LearningRule::usualFor(noughts::family()));
            Kit(Machine(setup), {QPageSize::A4}).savePdf(m_pdf);
            // The note stands before the counters, so that it never needs a page of its own.
            const QStringList pages = pagesOf(m_pdf).filter("Board, marks and counters");
            VERIFY_CONTAINS(pages.at(0), "left over are for rewards");
        }
    }

    void fitsEveryMachineInEveryLanguage() {
        for (const QString& language : appearance::languages()) {
            appearance::applyLanguage(language);
            for (const Setup& setup : allSetups()) {
                if (setup.variant == pawns::variant()) {
                    Kit(Machine(setup), {QPageSize::Letter}).savePdf(m_pdf);
                    VERIFY_CONTAINS(pagesOf(m_pdf).at(1), "50 × 34 mm"); // The rules took one page.
                }
            }
        }
        appearance::applyLanguage("en");
        for (const auto& [family, title] :
             {std::pair(&nim::family(), "Nim: build"),
              std::pair(&noughts::family(), "Noughts and crosses: build")}) {
            Kit(Machine(Setup::usualFor(*family)), {}).savePdf(m_pdf);
            VERIFY_CONTAINS(pagesOf(m_pdf).at(0), title);
            VERIFY_CONTAINS(pagesOf(m_pdf).join(' '), "losing beads");
        }
        VERIFY_CONTAINS(refusalOf([] {
                            Kit(Machine({pawns::variant({4, 4}), pawns::black, BoxSet::Folded}), {})
                                .savePdf({});
                        }),
                        "up to 320 boxes");
    }

    void itsSheetReadsBackAsPrinted() {
        for (const auto& [language, group, filling] :
             {std::tuple("en", "Group:", "White  1 red square"),
              std::tuple("de", "Gruppe:", "Weiß  1 rotes Quadrat"),
              std::tuple("fr", "Groupe :", "Blancs  1 carré rouge"),
              std::tuple("es", "Grupo:", "Blancas  1 cuadrado rojo")}) {
            appearance::applyLanguage(language);
            Kit(Machine(), {QPageSize::A4}).savePdf(m_pdf);
            QString sheet = outputOf("pdftotext", {"-layout", "-f", "6", "-l", "6", m_pdf, "-"});
            sheet.replace(group, group + QStringLiteral(" Owls"));
            sheet.replace(QRegularExpression("\\n *1\\.\\n"),
                          "\n1.  a1-a2  b3-b2  c1-c2  " + QString(filling) + '\n');
            const Import import(Classroom(), {{{}, sheet}});
            QVERIFY2(import.mistakes() == 0 && import.result.groups.size() == 1, qPrintable(sheet));
            QCOMPARE(import.result.groups[0].name, "Owls");
            QVERIFY(import.brain() == taught("a1-a2 b3-b2 c1-c2"));
            const Entry& game =
                *std::ranges::find(import.entries[0], Entry::Verdict::Game, &Entry::verdict);
            QVERIFY(game.statedBead.box == 1 && game.remark.isEmpty());
        }
        appearance::applyLanguage("en");
    }

    void exportsTheBrainAsItStands() {
        WindowFixture ui;
        ui.use(taught("a1-a2 b3-b2 c1-c2"));
        press(Qt::Key_P, Qt::ControlModifier);
        auto& dialog = ui.dialog<KitDialog>();
        QTRY_COMPARE(field<KitPreview>(dialog, "Preview").pageCount(), 8);
        QTest::keyClick(dialog.findChildren<QComboBox*>().at(1), Qt::Key_Down);
        QTest::keyClick(&field<QSpinBox>(dialog, "Label width"), Qt::Key_Up);
        clickButton(dialog, "Export as PDF…");
        ui.chooseFile(ui.path("kit"));
        const QString text = pagesOf(ui.path("kit.pdf")).join(' ');
        QVERIFY(text.contains("Counters needed: 54") && text.contains("51 × 34 mm"));
    }

    void reportsAFailedWrite() {
        VERIFY_CONTAINS(
            refusalOf([&] { Kit(Machine(), {}).savePdf(m_folder.filePath("nowhere/kit.pdf")); }),
            "folder does not exist");
    }
};

TEST_SUITE(KitTest)
#include "kit_test.moc"
