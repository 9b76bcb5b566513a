#include "ui/games/presentation.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/film_strip.h"
#include "ui/look/paint/heap_painter.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/words/names.h"
#include "ui/pages/lessons/discoveries.h"
#include "ui/pages/lessons/study_charts.h"

#include <numbers>

namespace hexapawn {
namespace {

/// John Tromp's estimate of the legal positions, of which one side moves in half.
constexpr double chessBoxes = 4.8e44 / 2;
// In metres.
constexpr double matchboxVolume = 0.053 * 0.036 * 0.015;
constexpr double neptunesOrbit = 4.5e12;

/// The radius of a ball of all those boxes, in that of Neptune's orbit.
double ballOfChess() {
    return std::cbrt(chessBoxes * matchboxVolume * 3 / (4 * std::numbers::pi)) / neptunesOrbit;
}

int digitsOfChess() {
    return static_cast<int>(std::log10(chessBoxes)) + 1;
}

} // namespace

bool TooManyBoxes::isRight(int guess) const {
    return guesses.at(guess) ==
           std::ranges::min(guesses, {}, [this](int boxes) { return std::abs(boxes - m_large); });
}

QString TooManyBoxes::sentence() const {
    return tr("%1 boxes become %2, and those for chess would bury the planets.")
        .arg(Names::number(m_small), Names::number(m_large));
}

QString TooManyBoxes::key() const {
    return tr("Chess is an estimate: its boxes would make a ball %1 times as wide as the orbit of "
              "Neptune.")
        .arg(QLocale().toString(ballOfChess(), 'f', 1));
}

void TooManyBoxes::paintChess(QPainter& painter, const QRectF& room, double grown) {
    const Theme& theme = Theme::current();
    const PainterScope scope(painter);
    const QRectF sky = fitted({1, 1}, room);
    const double orbit = sky.width() / 2 / ballOfChess();
    paintBallOfBoxes(painter, squareAround(sky.center(), grown * sky.width() / 2), theme);
    // The boxes fill this too, and are cut away to show what they bury.
    fillRounded(painter, squareAround(sky.center(), 1.12 * orbit), sky.width(),
                QColor(0x14, 0x1C, 0x3A, 225));
    // Jupiter, Saturn, Uranus and Neptune, by their distances from the sun.
    constexpr std::array planets{std::pair(5.2, 0xE3B27CU), std::pair(9.6, 0xF0DA9EU),
                                 std::pair(19.2, 0x9FE3E8U), std::pair(30.1, 0x6C9BFFU)};
    for (double angle = 40; const auto& [distance, color] : planets) {
        const double radius = orbit * distance / planets.back().first;
        fillRounded(painter, squareAround(sky.center(), radius), radius, Qt::NoBrush,
                    QPen(QColor(255, 255, 255, 150), 1));
        fillRounded(
            painter,
            squareAround(sky.center() + QLineF::fromPolar(radius, angle).p2(), 0.07 * orbit), orbit,
            QColor(color));
        angle += 115;
    }
    fillRounded(painter, squareAround(sky.center(), 0.075 * orbit), orbit, highlightColor);
}

void TooManyBoxes::paint(QPainter& painter, const QRectF& room, double progress) const {
    const Theme& theme = Theme::current();
    const double unit = StudyCharts::unitFor(room);
    const std::vector<QRectF> places = StudyCharts::split(room, 3);
    const QStringList titles{QStringLiteral("3×3"), QStringLiteral("4×4"), tr("Chess")};
    // Each has its part of the time.
    constexpr std::array starts{0.0, 0.15, 0.6, 1.0};
    for (int index = 0; index < 3; ++index) {
        const double grown = std::clamp(
            (progress - starts.at(index)) / (starts.at(index + 1) - starts.at(index)), 0.0, 1.0);
        QRectF picture = StudyCharts::paintPanel(painter, places[index], titles[index], unit);
        const QRectF foot = picture.adjusted(0, picture.height() - (2.4 * unit), 0, 0);
        picture.setBottom(foot.top() - (0.2 * unit));
        QString figure;
        if (index == 2) {
            paintChess(painter, picture, grown);
            figure = tr("a number with %1 digits").arg(digitsOfChess());
        } else {
            const int boxes = qRound(std::pow(index == 0 ? m_small : m_large, grown));
            const double side = std::min(0.38 * picture.height(), 0.26 * picture.width());
            paintHeapOfBoxes(painter, picture, grown > 0 ? boxes : 0, theme);
            paintFramedDiagram(painter, {picture.topLeft(), QSizeF(side, side)},
                               artOf(index == 0 ? Setup() : largeBoardFor(LearnerKind::Boxes)), {},
                               theme);
            figure = tr("%1 boxes").arg(Names::number(boxes));
        }
        paintText(painter, foot, grown > 0 ? figure : QStringLiteral("?"),
                  {1.9 * unit, theme.text, Qt::AlignCenter, true});
    }
}

} // namespace hexapawn
