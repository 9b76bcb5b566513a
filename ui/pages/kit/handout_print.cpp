#include "ui/look/paint/drawing.h"
#include "ui/look/paint/lettering.h"
#include "ui/pages/kit/handout.h"
#include "ui/pages/kit/kit_pages.h"

namespace hexapawn {
namespace {

constexpr int wrapped = Qt::AlignTop | Qt::TextWordWrap;

/// Measures and paints blocks, with letters of one size.
struct BlockSetter {
    KitPages& pages;
    double size;
    qsizetype longestMark;

    /// Minutes line up with the longest; numbers and bullets need less.
    [[nodiscard]] double indentOf(const QString& mark) const {
        const auto letters = static_cast<double>(mark.size() > 2 ? longestMark : 2);
        return mark.isEmpty() ? 0 : size * (0.5 + (0.7 * letters));
    }
    [[nodiscard]] double width() const { return pages.free().width(); }
    [[nodiscard]] double heightOf(const QString& text, double room, bool isBold = false) const {
        return text.isEmpty() ? 0
                              : textHeight(pages.painter().font(), room, text,
                                           {size, Qt::black, wrapped, isBold});
    }

    [[nodiscard]] double heightOf(const Handout::Heading& /*heading*/) const { return 2.4 * size; }
    void paint(const Handout::Heading& heading, const QRectF& row) const {
        paintText(pages.painter(), row.adjusted(0, 0.5 * size, 0, -0.2 * size), heading.text,
                  {.size = 1.25 * size, .bold = true});
    }

    [[nodiscard]] double heightOf(const Handout::Paragraph& paragraph) const {
        const double room = width() - indentOf(paragraph.mark);
        return heightOf(paragraph.lead, room, true) + heightOf(paragraph.text, room) + (0.5 * size);
    }
    void paint(const Handout::Paragraph& paragraph, QRectF row) const {
        paintText(pages.painter(), row, paragraph.mark, {size, Qt::black, wrapped, true});
        row.setLeft(row.left() + indentOf(paragraph.mark));
        paintText(pages.painter(), row, paragraph.lead, {size, Qt::black, wrapped, true});
        row.setTop(row.top() + heightOf(paragraph.lead, row.width(), true));
        paintText(pages.painter(), row, paragraph.text, {size, Qt::black, wrapped});
    }

    [[nodiscard]] static double widthsOf(const Handout::Pictures& pictures) {
        return std::transform_reduce(pictures.row.begin(), pictures.row.end(), 0.0, std::plus(),
                                     std::mem_fn(&Handout::Picture::width));
    }
    [[nodiscard]] double heightOf(const Handout::Pictures& pictures) const {
        double captions = 0;
        for (const Handout::Picture& picture : pictures.row) {
            captions =
                std::max(captions, heightOf(picture.caption,
                                            (width() * picture.width / widthsOf(pictures)) - size));
        }
        return (pictures.height * mm) + captions + size;
    }
    void paint(const Handout::Pictures& pictures, const QRectF& row) const {
        double left = row.left();
        for (const auto& [draw, caption, share] : pictures.row) {
            const QRectF place(left + (size / 2), row.top(),
                               (width() * share / widthsOf(pictures)) - size, pictures.height * mm);
            draw(pages.painter(), fitted({share, 1}, place), pages.theme());
            paintText(pages.painter(),
                      QRectF(place.bottomLeft() + QPointF(0, 0.3 * size),
                             QPointF(place.right(), row.bottom())),
                      caption, {size, Qt::black, wrapped | Qt::AlignHCenter});
            left += place.width() + size;
        }
    }

    [[nodiscard]] double linePitch() const { return 2.1 * size; }
    [[nodiscard]] double heightOf(const Handout::Lines& lines) const {
        return (lines.count * linePitch()) + (0.7 * size);
    }
    void paint(const Handout::Lines& lines, const QRectF& row) const {
        for (int line = 1; line <= lines.count; ++line) {
            pages.painter().fillRect(
                QRectF(row.left(), row.top() + (line * linePitch()), row.width(), 0.2 * mm),
                Qt::black);
        }
    }

    [[nodiscard]] double heightOf(const Handout::Table& table) const {
        return (static_cast<double>(table.rows.size()) * 2.4 * size) + size;
    }
    void paint(const Handout::Table& table, const QRectF& room) const {
        const QSizeF cell(room.width() / static_cast<double>(table.rows.first().size()),
                          2.4 * size);
        for (int row = 0; row < table.rows.size(); ++row) {
            for (int column = 0; column < table.rows.first().size(); ++column) {
                const QRectF place(
                    room.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell);
                fillRounded(pages.painter(), place, 0, Qt::NoBrush, cuttingLine());
                paintText(pages.painter(), shrunk(place, 0.5 * mm), table.rows[row].value(column),
                          {0.9 * size, Qt::black, Qt::AlignCenter | Qt::TextWordWrap, row == 0});
            }
        }
    }

    [[nodiscard]] double heightOfAny(const Handout::Block& block) const {
        return std::visit([this](const auto& each) { return this->heightOf(each); }, block);
    }
};

} // namespace

void Handout::print(KitPages& pages) const {
    constexpr double largest = 4.4 * mm;
    constexpr double smallest = 3 * mm;
    pages.leaveOutRulers();
    pages.start(title);
    qsizetype longestMark = 0;
    for (const Block& block : blocks) {
        if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
            longestMark = std::max(longestMark, paragraph->mark.size());
        }
    }
    BlockSetter setter{pages, largest, longestMark};
    const auto wholeHeight = [&] {
        return std::transform_reduce(blocks.begin(), blocks.end(), 0.0, std::plus(),
                                     [&](const Block& block) { return setter.heightOfAny(block); });
    };
    while (setter.size > smallest && wholeHeight() > pages.free().height()) {
        setter.size -= 0.1 * mm;
    }
    for (const Block& block : blocks) {
        const QRectF row = pages.takeRow(setter.heightOfAny(block));
        std::visit([&](const auto& each) { setter.paint(each, row); }, block);
    }
}

} // namespace hexapawn
