#include "ui/pages/kit/labels.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/words/game_report.h"
#include "ui/look/words/names.h"

namespace hexapawn {

namespace {

void paintCutMarks(QPainter& painter, const QRectF& rect) {
    painter.setPen(cuttingLine());
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect);
    for (const QPointF corner :
         {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()}) {
        const QPointF across(corner.x() < rect.center().x() ? -mm : mm, 0);
        const QPointF down(0, corner.y() < rect.center().y() ? -mm : mm);
        for (const QPointF outward : {across, down}) {
            painter.drawLine(corner + (0.7 * outward), corner + (2.2 * outward));
        }
    }
}

} // namespace

void Labels::printLabel(KitPages& pages, const QRectF& rect, const Machine& machine, BoxId box,
                        Kind kind) {
    QPainter& painter = pages.painter();
    const Theme& theme = pages.theme();
    const GameArt& art = artOf(machine.setup());
    const bool numbersBeads = kind == Kind::CardForADie;
    // A card stands in for the board when a move is written down, so its squares have names.
    const double forNames =
        kind != Kind::Label && machine.setup().variant->notation().grid() ? 4 * mm : 0;
    const double side = std::min(0.88 * rect.height(), 0.6 * rect.width()) - (0.6 * forNames);
    const QPointF shift(((numbersBeads ? -0.03 : 0.01) * rect.width()) + (0.3 * forNames),
                        -0.35 * forNames);
    const QRectF picture = fitted(art.labelCells(), squareAround(rect.center() + shift, side / 2));
    const LabelLook look(machine, box);
    art.paintLabel(painter, picture, look, theme);
    fillRounded(painter, picture, 0, Qt::NoBrush, QPen(theme.ghost, 0.2 * mm));
    if (forNames > 0) {
        art.nameSquares(painter, picture, look.bottom, forNames, theme);
    }

    const double gap = 0.025 * side;
    const QRectF left(QPointF(rect.left() + gap, picture.top() - (0.7 * forNames)),
                      picture.bottomLeft() + QPointF(-gap - (0.5 * forNames), 0.9 * forNames));
    paintText(painter, left, QString::number(machine.boxMap().numberOf(box)),
              {(0.22 * side) - (0.3 * forNames), Qt::black, Qt::AlignHCenter | Qt::AlignTop, true});
    if (art.ownShelf() == nullptr) {
        paintText(painter, left, Names::turn(machine.boxMap().box(box).turn),
                  {0.095 * side, Qt::black, Qt::AlignHCenter | Qt::AlignBottom, theme.isLineArt});
    }

    const auto beads = machine.boxMap().beadsOf(box);
    const double pitch = std::min(0.22 * side, side / beads.size());
    for (const Bead bead : beads) {
        const QPointF center(
            ((picture.right() + rect.right()) / 2) + (numbersBeads ? 0.07 * side : 0),
            rect.center().y() + ((indexOf(bead.marker) - ((beads.size() - 1) / 2.0)) * pitch));
        if (machine.count(bead) > 0) {
            paintBead(painter, bead.marker, center, 0.34 * pitch, theme);
        } else {
            paintGhostBead(painter, bead.marker, center, 0.34 * pitch, theme);
        }
        if (numbersBeads) {
            paintText(painter, squareAround(center - QPointF(0.17 * side, 0), pitch / 2),
                      QString::number(indexOf(bead.marker) + 1),
                      {0.6 * pitch, Qt::black, Qt::AlignCenter, true});
        }
    }
}

Steps<Done> Labels::printLabels(KitPages& pages, const Machine& machine, QSize size) {
    constexpr double gap = 6 * mm;
    pages.start(tr("Labels, %1 × %2 mm").arg(size.width()).arg(size.height()));
    return pages.flow(machine.boxMap().boxCount(), (QSizeF(size) * mm) + QSizeF(gap, gap),
                      [&](int index, const QRectF& cell) {
                          printLabel(pages, shrunk(cell, gap / 2), machine,
                                     static_cast<BoxId>(index), Kind::Label);
                          paintCutMarks(pages.painter(), shrunk(cell, gap / 2));
                      });
}

bool Labels::cardsUseADie(const Machine& machine) {
    constexpr int sidesOfADie = 6;
    const BoxMap& map = machine.boxMap();
    return machine.setup().rule.blamesOneBead() &&
           std::ranges::all_of(
               map.boxIds(), [&](BoxId box) { return map.box(box).arrows.size() <= sidesOfADie; });
}

Steps<Done> Labels::printCards(KitPages& pages, const Machine& machine) {
    const BoxMap& map = machine.boxMap();
    const bool usesADie = cardsUseADie(machine);
    pages.start(tr("Flat cards, in place of matchboxes"));
    pages.paragraph(sentences(
        {usesADie ? tr("Roll a die to draw: take the bead with that number. Roll again if "
                       "the card has no such bead, or it is crossed out. Cross out the bead that "
                       "the machine loses.")
                  : tr("Lay each card's counters on it. To draw, shake them in a cup and take one "
                       "without looking."),
         machine.setup().variant->hasSymmetries()
             ? tr("If you read a card mirrored or turned, write the move as it is on the board.")
             : QString()}));
    return pages.flow(map.boxCount(), {45.5 * mm, 34.5 * mm},
                      [&, usesADie](int index, const QRectF& cell) {
                          printLabel(pages, cell, machine, static_cast<BoxId>(index),
                                     usesADie ? Kind::CardForADie : Kind::Card);
                          fillRounded(pages.painter(), cell, 0, Qt::NoBrush, cuttingLine());
                      });
}

} // namespace hexapawn
