// The kit as a copier sees it: at 150 dots an inch, each of them black or white.

#include "core/games/catalog.h"
#include "tests/support/window_fixture.h"
#include "ui/pages/kit/kit.h"

#include <QPainterPath>
#include <QPen>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

constexpr double dotsInAMillimetre = 150 / 25.4;

QByteArray poppler(const QString& tool, const QStringList& arguments) {
    QProcess process;
    process.start(tool, arguments);
    process.waitForFinished(-1);
    return process.readAllStandardOutput();
}

class Photocopy {
public:
    /// What is at least as light as `threshold` stays white.
    Photocopy(const QString& pdf, int page, int threshold)
        : m_page(QImage::fromData(
                     poppler("pdftoppm", {"-r", "150", "-gray", "-f", QString::number(page), "-l",
                                          QString::number(page), pdf}))
                     .convertToFormat(QImage::Format_Grayscale8)),
          m_threshold(threshold) {}

    [[nodiscard]] bool isBlack(QPoint dot) const {
        return m_page.valid(dot) && m_page.constScanLine(dot.y())[dot.x()] < m_threshold;
    }

    /// Connected black shapes that fill a square of about that side, in reading order.
    [[nodiscard]] QList<QRectF> squaresOf(double millimetres) const {
        QList<QRectF> found;
        Photocopy rest = *this;
        for (int y = 0; y < m_page.height(); ++y) {
            for (int x = 0; x < m_page.width(); ++x) {
                const QRectF shape = rest.erase({x, y});
                const auto fits = [&](double dots) {
                    return std::abs((dots / dotsInAMillimetre) - millimetres) < 1;
                };
                if (fits(shape.width()) && fits(shape.height())) {
                    found << shape.adjusted(1, 1, -1, -1);
                }
            }
        }
        std::ranges::sort(found, [](const QRectF& one, const QRectF& another) {
            return std::abs(one.top() - another.top()) > 10 ? one.top() < another.top()
                                                            : one.left() < another.left();
        });
        return found;
    }

    /// Whether a thin line is there, give or take two dots, wherever no arrow covers it.
    [[nodiscard]] bool shows(const QLineF& line, const QPainterPath& arrows) const {
        const QPoint aside = line.dx() == 0 ? QPoint(1, 0) : QPoint(0, 1);
        int black = 0;
        for (int step = 1; step < 20; ++step) {
            const QPoint dot = line.pointAt(step / 20.0).toPoint();
            if (std::ranges::any_of(std::array{-2, -1, 0, 1, 2},
                                    [&](int dots) { return isBlack(dot + (dots * aside)); })) {
                ++black;
            } else if (!arrows.contains(dot)) {
                return false;
            }
        }
        return black > 5;
    }

private:
    QRect erase(QPoint start) {
        QRect shape;
        for (QList<QPoint> open(isBlack(start) ? 1 : 0, start); !open.isEmpty();) {
            if (const QPoint dot = open.takeLast(); isBlack(dot)) {
                m_page.scanLine(dot.y())[dot.x()] = 255;
                shape |= QRect(dot, dot);
                open << dot + QPoint(1, 0) << dot - QPoint(1, 0) << dot + QPoint(0, 1)
                     << dot - QPoint(0, 1);
            }
        }
        return shape;
    }

    QImage m_page;
    int m_threshold;
};

struct Survivors {
    int squares = 0;
    int arrows = 0;

    void count(const Photocopy& copy, const QRectF& board, const Box& box) {
        const double cell = board.width() / 3;
        const auto cellOf = [&](pawns::Square place) {
            return QRectF(board.left() + (place.file * cell),
                          board.bottom() - ((place.rank + 1) * cell), cell, cell);
        };
        QPainterPath ways;
        for (const Move arrow : box.arrows) {
            const QLineF way(cellOf(pawns::unpack(arrow).from).center(),
                             cellOf(pawns::unpack(arrow).to).center());
            ways.moveTo(way.p1());
            ways.lineTo(way.p2());
            // The shaft, where no line and no pawn could stand in for it.
            arrows += copy.isBlack(way.pointAt(0.7).toPoint()) &&
                              copy.isBlack(way.pointAt(0.76).toPoint())
                          ? 1
                          : 0;
        }
        const QPainterPath covered =
            QPainterPathStroker(QPen(Qt::black, 0.6 * cell)).createStroke(ways);
        for (int index = 0; index < 9; ++index) {
            const QPolygonF corners = cellOf(pawns::BoardSize().squareAt(index));
            const bool isWhole = std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int side) {
                return copy.shows({corners[side], corners[side + 1]}, covered);
            });
            squares += isWhole ? 1 : 0;
        }
    }
};

} // namespace

class PhotocopyTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_pdf = m_folder.filePath("kit.pdf");

    [[nodiscard]] Survivors survivorsOn(const QList<int>& pages, double side, int threshold) const {
        Survivors survivors;
        int box = 0;
        for (const int page : pages) {
            const Photocopy copy(m_pdf, page, threshold);
            for (const QRectF& board : copy.squaresOf(side)) {
                survivors.count(copy, board, BoxMap::of({}).box(static_cast<BoxId>(box++ % 24)));
            }
        }
        return survivors;
    }

    [[nodiscard]] QStringList pageTexts() const {
        return QString(poppler("pdftotext", {m_pdf, "-"}))
            .replace('\n', ' ')
            .split('\f', Qt::SkipEmptyParts);
    }

private slots:
    void initTestCase() {
        prepareApplication();
#ifdef Q_OS_WIN
        if (QStandardPaths::findExecutable("pdftoppm").isEmpty()) {
            QSKIP("these tests need Poppler's tools");
        }
#endif
    }

    void everyArrowAndSquareSurvives() {
        Kit(Machine(), {.paper = QPageSize::A4, .isLineArt = true}).savePdf(m_pdf);
        for (const int threshold : {90, 128, 190}) {
            for (const Survivors& found :
                 {survivorsOn({2, 3}, 30, threshold), survivorsOn({7}, 25, threshold)}) {
                QCOMPARE(found.squares, 24 * 9);
                QCOMPARE(found.arrows, 55);
            }
        }
        Kit(Machine(), {QPageSize::A4}).savePdf(m_pdf);
        const Survivors inColour = survivorsOn({2, 3}, 30, 190);
        QVERIFY(inColour.squares < 24 && inColour.arrows < 55);
    }

    void lineArtHasNoInkButBlack() {
        std::vector games{invented("pawns=BBB/.#./WWW&must-capture=on&blocked=wins")};
        std::ranges::transform(catalog::families(), std::back_inserter(games), &Family::usual);
        for (const Variant* game : games) {
            const Setup setup = Setup::of(game, game->family().usualSide, {});
            Kit(trained(setup, {OpponentKind::Coach, 6}, 1).machine(), {.isLineArt = true})
                .savePdf(m_pdf);
            // The pages of a large kit repeat each other, so the first and the last are enough.
            const auto pages = static_cast<int>(pageTexts().size());
            for (const int page : {1, 2, pages / 2, pages - 3, pages - 1, pages}) {
                const QImage picture = QImage::fromData(poppler(
                    "pdftoppm", {"-r", "60", "-aa", "no", "-aaVector", "no", "-f",
                                 QString::number(page), "-l", QString::number(page), m_pdf}));
                QVERIFY2(colorsIn(picture) == 2,
                         qPrintable(game->notation().name() + " " + QString::number(page)));
            }
        }
    }

    void flatCardsNeedNoMatchboxesAndNoKey() {
        Kit(Machine(), {.paper = QPageSize::Letter, .hasMatchboxes = false, .hasKey = false})
            .savePdf(m_pdf);
        const QStringList pages = pageTexts();
        QCOMPARE(pages.size(), 4);
        VERIFY_CONTAINS(pages[0], "You need a die, a pencil");
        QVERIFY(!pages[0].contains(QRegularExpression("matchbox|glue|counter")) &&
                pages.filter("losing beads").isEmpty());
        for (const char* file : {"b", "c"}) {
            QCOMPARE(pages[3].split(' ').count(file), 24);
        }
    }
};

TEST_SUITE(PhotocopyTest)
#include "photocopy_test.moc"
