#include "ui/table/strips/duel_chart.h"

#include "core/play/duel.h"
#include "ui/games/presentation.h"
#include "ui/look/paint/axes.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/words/names.h"
#include "ui/look/words/onlooker_captions.h"

namespace hexapawn {
namespace {

constexpr int fewestGamesOnTheAxis = 10;

int winsOf(Side side, const Score& ofTheFirst) {
    return side == Side::First ? ofTheFirst.wins : ofTheFirst.losses;
}

} // namespace

DuelChart::DuelChart(const Playback& playback, QWidget* parent)
    : SceneView(playback, QAccessible::Chart, parent) {
    connect(&playback, &Playback::sceneChanged, this, &DuelChart::follow);
    follow();
}

void DuelChart::follow() {
    // Between these, one machine may have learned the game and the other not.
    const bool isAtRest = scene().phase == Phase::Ready || scene().phase == Phase::Over;
    if (!isAtRest && m_brain) {
        return;
    }
    constexpr int mostPoints = 200;
    m_brain = scene().setup().side == Side::First ? scene().brain : scene().partner.brain;
    const int games = scoreBetween(*scene().brain, *scene().partner.brain).games();
    m_scores = {Score()};
    Score score;
    for (int game = 1; game <= games; ++game) {
        score.add(m_brain->valueOfGame(m_brain->games() - games + game));
        if (game % (1 + (games / mostPoints)) == 0 || game == games) {
            m_scores.push_back(score);
        }
    }
    setAccessibleName(OnlookerCaptions(scene(), wordsOf(scene().setup())).scoreInWords());
    update();
}

void DuelChart::paintSide(QPainter& painter, const QRectF& plot, Side side, double unit) const {
    const Theme& theme = Theme::current();
    const Score& all = m_scores.back();
    const double highest = std::max({fewestGamesOnTheAxis / 2, all.wins, all.losses});
    const auto heightOf = [&](int wins) {
        return plot.bottom() - (plot.height() * wins / highest);
    };
    QPolygonF line;
    for (const Score& score : m_scores) {
        line << QPointF(plot.left() + (plot.width() * score.games() /
                                       std::max(fewestGamesOnTheAxis, all.games())),
                        heightOf(winsOf(side, score)));
    }
    const QColor color = side == Side::First ? flagColor : theme.focus;
    painter.setPen(roundPen(color, 0.4 * unit));
    painter.drawPolyline(line);

    // The two labels make way for each other.
    const double other = heightOf(winsOf(hexapawn::other(side), all));
    const bool isAbove = std::pair(line.last().y(), side) < std::pair(other, hexapawn::other(side));
    const double middle = std::min((line.last().y() + other) / 2, plot.bottom() - (3.8 * unit));
    const double y = isAbove ? std::min(line.last().y(), middle - (1.8 * unit))
                             : std::min(std::max(line.last().y(), middle + (1.8 * unit)),
                                        plot.bottom() - (2 * unit));
    const QRectF badge = squareAround({line.last().x() + (1.6 * unit), y}, 1.15 * unit);
    fillRounded(painter, badge, 0.4 * unit, theme.lightSquare, QPen(color, 0.2 * unit));
    artOf(m_brain->setup()).paintPiece(painter, shrunk(badge, 0.1 * unit), side, theme);
    paintText(painter, {badge.right() + (0.4 * unit), y - (1.8 * unit), 5.6 * unit, 3.6 * unit},
              wordsOf(m_brain->setup()).sideName(side) + u'\n' +
                  tr("%Ln win(s)", nullptr, winsOf(side, all)),
              {.size = 1.6 * unit, .color = theme.text, .bold = true});
}

void DuelChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme& theme = Theme::current();
    paintCard(painter, rect(), theme, theme.card);
    const double unit = std::min(height() / 11.0, width() / 27.0);
    const QRectF plot = QRectF(rect()).adjusted(unit, 1.8 * unit, -9.2 * unit, -2.2 * unit);
    painter.fillRect(QRectF(plot.bottomLeft(), QSizeF(plot.width(), 1.5)), theme.mutedText);
    const Score& all = m_scores.back();
    paintText(painter, {plot.left(), plot.bottom() + (0.4 * unit), plot.width(), 1.4 * unit},
              all.draws > 0
                  ? tr("%1, %2 drawn").arg(Names::games(all.games()), Names::number(all.draws))
                  : Names::games(all.games()),
              {1.1 * unit, theme.mutedText, Qt::AlignCenter});
    for (const Side side : bothSides) {
        paintSide(painter, plot, side, unit);
    }
}

} // namespace hexapawn
