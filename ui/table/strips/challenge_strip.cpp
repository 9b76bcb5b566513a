#include "ui/table/strips/challenge_strip.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/film_strip.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/robot_painter.h"
#include "ui/look/paint/signs.h"
#include "ui/look/paint/style.h"
#include "ui/look/words/names.h"

#include <QMouseEvent>

namespace hexapawn {

ChallengeStrip::ChallengeStrip(const Playback& playback, bool isForTheOwner, QWidget* parent)
    : StripCard(playback, parent), m_isForTheOwner(isForTheOwner) {
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void ChallengeStrip::setBestRun(std::optional<int> games) {
    m_bestRun = games;
    if (isVisible()) {
        showEvent(nullptr);
    }
    update();
}

std::vector<Challenge> ChallengeStrip::challenges() const {
    auto all = Challenge::after(scene().setup());
    std::erase_if(all, [&](const Challenge& each) {
        return ((each.kind == Challenge::Kind::Invent || each.kind == Challenge::Kind::RealBoxes) &&
                !m_isForTheOwner) ||
               std::ranges::count(m_games, &each.setup.variant->family()) == 0;
    });
    return all;
}

QStringList ChallengeStrip::facts() const {
    QStringList lines{tr("It took"), Names::games(scene().brain->provedIn().value_or(0)),
                      scene().hasDials()
                          ? tr("%Ln defeat(s)", nullptr, scene().brain->score().losses)
                          : Names::beads(scene().brain->jar().count)};
    if (m_bestRun) {
        lines << tr("Your best: %1").arg(Names::games(*m_bestRun));
    }
    return lines;
}

void ChallengeStrip::showEvent(QShowEvent* /*event*/) {
    speak(facts().join(u", ").replace(facts().first() + u',', facts().first()));
}

int ChallengeStrip::partCount(PartId parent) const {
    return parent.isWidget() ? static_cast<int>(challenges().size()) : 0;
}

Part ChallengeStrip::part(PartId id) const {
    const QRectF tiles = room().adjusted(factsWidth(), 0, 0, 0);
    const double gap = 0.35 * em();
    const bool isCrowded = tiles.width() < partCount({}) * (leastTargetWidth + gap);
    const int rows = isCrowded || tiles.height() > 0.4 * tiles.width() ? 2 : 1;
    const int columns = (partCount({}) + rows - 1) / rows;
    const QSizeF cell(tiles.width() / columns, tiles.height() / rows);
    const int row = id.item / columns;
    return {challenges().at(id.item).name(),
            {},
            {tiles.topLeft() + QPointF((id.item % columns) * cell.width(), row * cell.height()),
             cell - QSizeF(gap, row + 1 < rows ? gap : 0)}};
}

void ChallengeStrip::activate(PartId id) {
    emit chosen(challenges().at(id.item));
}

void ChallengeStrip::mousePressEvent(QMouseEvent* event) {
    if (const auto item = itemAt(event->position()); item && event->button() == Qt::LeftButton) {
        activate({*item});
    }
}

void ChallengeStrip::mouseMoveEvent(QMouseEvent* event) {
    setCursor(itemAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void ChallengeStrip::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(hasFocus() && handlePartKey(*event));
}

void ChallengeStrip::paintPicture(QPainter& painter, const QRectF& rect,
                                  const Challenge& challenge) const {
    const Theme& theme = Theme::current();
    const QRectF square = fitted({1, 1}, rect);
    if (challenge.kind == Challenge::Kind::Faster) {
        paintIcon(painter, square, Icon::Reset, theme.accent);
        paintFlag(painter,
                  shrunk(square, 0.31 * square.width()).translated(0.03 * square.width(), 0),
                  theme);
    } else if (challenge.kind == Challenge::Kind::Invent) {
        paintIcon(painter, square, Icon::Pencil, theme.accent);
    } else if (challenge.kind == Challenge::Kind::Dials) {
        paintRobotBadge(painter, square.toRect(), theme, LearnerKind::Dials);
    } else if (challenge.kind == Challenge::Kind::RealBoxes) {
        paintIcon(painter, square, Icon::Print, theme.accent);
    } else {
        const Setup& setup = challenge.setup;
        paintFramedDiagram(painter, rect, artOf(setup), {artOf(setup).emblem(), other(setup.side)},
                           theme);
    }
}

void ChallengeStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    paintCard(painter, rect(), theme, theme.goldCard);
    const QStringList lines = facts();
    QRectF line(room().topLeft(), QSizeF(factsWidth() - (0.4 * em()),
                                         room().height() / static_cast<double>(lines.size())));
    for (int index = 0; index < lines.size(); ++index, line.translate(0, line.height())) {
        const bool isFigure = index == 1 || index == 2;
        paintText(painter, line, lines[index],
                  {.size = (isFigure ? 1.15 : 0.9) * em(), .color = theme.text, .bold = isFigure});
    }
    for (int item = 0; item < partCount({}); ++item) {
        const auto [name, description, tile, selected] = part({item});
        fillRounded(painter, tile, 8, theme.card, QPen(theme.accent));
        const QRectF inner = shrunk(tile, 0.25 * em());
        const double pictureHeight = 0.53 * inner.height();
        paintPicture(painter, {inner.topLeft(), QSizeF(inner.width(), pictureHeight)},
                     challenges().at(item));
        paintText(painter, inner.adjusted(0, pictureHeight + (0.1 * em()), 0, 0), name,
                  {0.92 * em(), theme.text, Qt::AlignCenter | Qt::TextWordWrap, true});
        if (showsFocus() && item == currentItem()) {
            paintFocusRing(painter, tile, 8, theme);
        }
    }
}

} // namespace hexapawn
