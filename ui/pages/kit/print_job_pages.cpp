#include "core/base/refusal.h"
#include "ui/pages/kit/kit.h"
#include "ui/pages/kit/kit_pages.h"
#include "ui/pages/kit/print_job.h"

#include <QPrintEngine>
#include <QPrinter>

namespace hexapawn {

QStringList serverOptionsOf(const QPrinter& printer) {
    constexpr auto cupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);
    return printer.printEngine()->property(cupsOptions).toStringList();
}

void printPages(const Kit& kit, QPagedPaintDevice& device, const QPageRanges& ranges) {
    const auto require = [](bool succeeded) {
        if (!succeeded) {
            throw Refusal(KitPages::tr("the printer is not ready"));
        }
    };
    const auto pictures =
        Kit::picturesOf(kit, device.pageLayout().fullRect(QPageLayout::Millimeter).size() * mm)
            .result();
    if (ranges.firstPage() > std::ssize(pictures)) {
        throw Refusal(KitPages::tr("the kit has no page %1").arg(ranges.firstPage()));
    }
    QPainter painter;
    require(painter.begin(&device));
    // A picture scales itself from its own resolution to the device's.
    painter.scale(pictures[0].logicalDpiX() / (25.4 * mm), pictures[0].logicalDpiY() / (25.4 * mm));
    for (int page = 1; page <= std::ssize(pictures); ++page) {
        if (ranges.contains(page)) {
            require(page == ranges.firstPage() || device.newPage());
            painter.drawPicture(0, 0, pictures[page - 1]);
        }
    }
    require(painter.end());
}

} // namespace hexapawn
