#include "ui/pages/kit/kit.h"

#include "core/base/refusal.h"
#include "core/disk/disk.h"
#include "ui/games/presentation.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/words/names.h"
#include "ui/pages/kit/instructions.h"
#include "ui/pages/kit/labels.h"
#include "ui/pages/kit/teachers_key.h"

#include <QBuffer>
#include <QPdfWriter>

namespace hexapawn {
namespace {

/// Enough for a new MENACE. A long run of rewards can leave a machine with millions.
constexpr int mostCountersOfAKind = 650;
constexpr int spareCountersForRewards = 30;

/// For those that fall under a table.
constexpr int spareCounters = 5;

} // namespace

Kit::Kit(Machine machine, const KitOptions& options, QString robot)
    : m_machine(std::move(machine)), m_options(options), m_robot(std::move(robot)) {
    if (!m_machine.boxMap().fitsOnAWall()) {
        throw Refusal(tr("the kit is for machines of up to 320 boxes; this one would need %1")
                          .arg(Names::number(m_machine.boxMap().boxCount())));
    }
}

Steps<Done> Kit::paint(KitPages& pages) const {
    co_yield Progress();
    if (m_handout) {
        m_handout->print(pages);
        co_return Done();
    }
    std::vector<std::function<Steps<Done>()>> parts;

    Instructions::printRules(pages, m_machine, m_robot, m_options.hasMatchboxes);
    if (m_options.hasMatchboxes) {
        parts.emplace_back([&] { return Labels::printLabels(pages, m_machine, m_options.label); });
    }
    parts.emplace_back([&] { return printBoard(pages); });
    if (needsCounters()) {
        parts.emplace_back([&] { return printCounters(pages); });
        parts.emplace_back([&] { return printFillingList(pages); });
    }
    parts.emplace_back([&] {
        Instructions::printGameSheet(pages, m_machine.setup());
        return Labels::printCards(pages, m_machine);
    });
    if (m_options.hasKey) {
        parts.emplace_back([&] { return TeachersKey::print(pages, m_machine.setup()); });
    }

    const auto count = static_cast<double>(parts.size());
    double done = 0;
    for (const auto& begin : parts) {
        co_yield Progress{done / count};
        auto part = begin();
        while (part.step()) {
            co_yield Progress{(done + part.progress().share) / count};
        }
        ++done;
    }
    co_return Done();
}

Steps<Done> Kit::printing(QPagedPaintDevice& device) const {
    QPainter painter;
    bool works = painter.begin(&device);
    if (works) {
        painter.scale(device.logicalDpiX() / (25.4 * mm), device.logicalDpiY() / (25.4 * mm));
        KitPages pages(painter, device.pageLayout().fullRect(QPageLayout::Millimeter).size() * mm,
                       m_options.theme(), [&] { works = works && device.newPage(); });
        auto painting = paint(pages);
        co_yield painting;
    }
    if (!works || !painter.end()) {
        throw Refusal(KitPages::tr("the printer is not ready"));
    }
    co_return Done();
}

Steps<std::deque<QPicture>> Kit::picturesOf(Kit kit, QSizeF paper) {
    std::deque<QPicture> pictures;
    QPainter painter;
    const auto turn = [&] {
        if (painter.isActive()) {
            painter.end();
        }
        painter.begin(&pictures.emplace_back());
        painter.setRenderHint(QPainter::Antialiasing);
    };
    turn();
    KitPages pages(painter, paper, kit.m_options.theme(), turn);
    auto painting = kit.paint(pages);
    co_yield painting;
    painter.end();
    co_return pictures;
}

Steps<QByteArray> Kit::pdfOf(Kit kit) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setTitle(kit.m_handout ? kit.m_handout->title : tr("Hexapawn kit"));
        writer.setCreator(QStringLiteral("Hexapawn " HEXAPAWN_VERSION));
        writer.setPageLayout(
            QPageLayout(QPageSize(kit.paper()), QPageLayout::Portrait, QMarginsF()));
        auto writing = kit.printing(writer);
        co_yield writing;
        writing.result();
    }
    co_return buffer.data();
}

void Kit::savePdf(const QString& path) const {
    // Not straight from QPdfWriter, which reports success on a full disk.
    Disk::write(path, pdf());
}

bool Kit::needsCounters() const {
    return m_options.hasMatchboxes || !Labels::cardsUseADie(m_machine);
}

std::vector<int> Kit::countersNeeded() const {
    std::vector<int> needed;
    for (const BoxId box : m_machine.boxMap().boxIds()) {
        const auto beads = m_machine.boxMap().beadsOf(box);
        needed.resize(std::max<std::size_t>(needed.size(), beads.size()));
        for (const Bead bead : beads) {
            needed[indexOf(bead.marker)] += m_machine.count(bead);
        }
    }
    return needed;
}

Steps<Done> Kit::printBoard(KitPages& pages) const {
    pages.start(needsCounters() ? wordsOf(m_machine.setup()).phrase(Phrase::KitBoardTitle)
                                : tr("The board"));
    QPainter& painter = pages.painter();
    const GameArt& art = artOf(m_machine.setup());
    art.paintEmptyBoard(painter, pages.takeRow(100 * mm), other(m_machine.setup().side),
                        pages.theme());
    pages.takeRow(4 * mm);
    return pages.flow(art.piecesOf(Side::First) + art.piecesOf(Side::Second), {30 * mm, 32 * mm},
                      [&](int index, const QRectF& cell) {
                          const QRectF disc = squareAround(cell.center(), 14 * mm);
                          fillRounded(painter, disc, 14 * mm, Qt::NoBrush, cuttingLine());
                          art.paintPiece(painter, shrunk(disc, 1.5 * mm),
                                         index < art.piecesOf(Side::First) ? Side::First
                                                                           : Side::Second,
                                         pages.theme());
                      });
}

Steps<Done> Kit::printCounters(KitPages& pages) const {
    pages.takeRow(3 * mm);
    const std::vector<int> needed = countersNeeded();
    const int spares =
        m_machine.setup().rule.changesEveryBox() ? spareCountersForRewards : spareCounters;
    std::vector<Marker> counters;
    for (int kind = 0; kind < std::ssize(needed); ++kind) {
        counters.insert(counters.end(), std::min(mostCountersOfAKind, needed[kind] + spares),
                        static_cast<Marker>(kind));
    }
    if (std::ranges::max(needed) > mostCountersOfAKind) {
        pages.paragraph(
            tr("At most %1 counters of a kind are printed. Print these pages again for more.")
                .arg(mostCountersOfAKind));
    } else {
        pages.paragraph(
            spares > spareCounters
                ? tr("The counters that are left over are for rewards.")
                : tr("%1 of each kind are spare. Keep them out of the boxes.").arg(spares));
    }
    // All are the same square, so that fingers cannot tell them apart.
    return pages.flow(static_cast<int>(counters.size()), {13 * mm, 13 * mm},
                      [&pages, counters](int index, const QRectF& cell) {
                          fillRounded(pages.painter(), cell, 0, Qt::NoBrush, cuttingLine());
                          paintBead(pages.painter(), counters[index], cell.center(), 4.2 * mm,
                                    pages.theme());
                      });
}

Steps<Done> Kit::printFillingList(KitPages& pages) const {
    pages.start(tr("Filling the boxes"));
    QPainter& painter = pages.painter();
    const TextStyle style{3.6 * mm};
    const std::vector<int> needed = countersNeeded();
    pages.heading(
        tr("Counters needed: %1").arg(Names::number(std::reduce(needed.begin(), needed.end()))));
    pages
        .flow(static_cast<int>(needed.size()), {90 * mm, 8 * mm},
              [&](int kind, const QRectF& cell) {
                  const auto marker = static_cast<Marker>(kind);
                  paintBead(painter, marker, {cell.left() + (4 * mm), cell.center().y()}, 2.6 * mm,
                            pages.theme());
                  paintText(painter, cell.adjusted(10 * mm, 0, 0, 0),
                            Names::number(needed[kind]) + " × " + Names::of(marker), style);
              })
        .result();

    pages.heading(tr("What goes into each box"));
    return pages.flow(
        m_machine.boxMap().boxCount(),
        {(needed.size() > 4 ? 180 : 90) * mm, (needed.size() > 4 ? 6.5 : 9.5) * mm},
        [this, &pages, &painter, style](int index, const QRectF& cell) {
            const auto box = static_cast<BoxId>(index);
            painter.setPen(QPen(pages.theme().ghost, 0.2 * mm));
            painter.drawLine(cell.bottomLeft(), cell.bottomRight() - QPointF(4 * mm, 0));
            paintText(painter, {cell.topLeft(), QSizeF(22 * mm, cell.height())},
                      Names::box(m_machine.boxMap(), box), {.size = style.size, .bold = true});
            QRectF place(cell.left() + (23 * mm), cell.top(), 16 * mm, cell.height());
            for (const Bead bead : m_machine.boxMap().beadsOf(box)) {
                if (m_machine.count(bead) > 0) {
                    paintBead(painter, bead.marker, {place.left() + (3 * mm), place.center().y()},
                              2.4 * mm, pages.theme());
                    paintText(painter, place.adjusted(6.5 * mm, 0, 0, 0),
                              "×" + Names::number(m_machine.count(bead)), style);
                }
                place.translate(place.width(), 0);
            }
        });
}

} // namespace hexapawn
