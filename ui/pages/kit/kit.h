#pragma once

#include "core/base/steps.h"
#include "core/machine/machine.h"
#include "ui/look/paint/theme.h"
#include "ui/pages/kit/handout.h"
#include "ui/pages/kit/paper.h"

#include <QCoreApplication>
#include <QPicture>
#include <QRectF>

#include <deque>

class QPagedPaintDevice;

namespace hexapawn {

class KitPages;

struct KitOptions {
    /// In millimetres.
    static constexpr QSize smallestLabel{30, 20};
    static constexpr QSize largestLabel{100, 70};

    QPageSize::PageSizeId paper = localPaper();
    QSize label{50, 34};
    /// For a photocopier.
    bool isLineArt = false;
    /// Without them, the kit is for its flat cards.
    bool hasMatchboxes = true;
    bool hasKey = true;

    [[nodiscard]] const Theme& theme() const {
        return isLineArt ? Theme::lineArt() : Theme::paper();
    }
};

/// Everything needed to build a machine from real matchboxes. All of it throws `Refusal`.
class Kit {
    Q_DECLARE_TR_FUNCTIONS(Kit)

public:
    /// Refuses a machine with too many boxes to build.
    Kit(Machine machine, const KitOptions& options, QString robot = {});

    /// A page of a lesson, in place of all that.
    Kit(Handout handout, const KitOptions& options)
        : m_options(options), m_handout(std::move(handout)) {}

    [[nodiscard]] QPageSize::PageSizeId paper() const { return m_options.paper; }
    /// A picture of each page. They flow into one another, so none can be painted alone.
    [[nodiscard]] static Steps<std::deque<QPicture>> picturesOf(Kit kit, QSizeF paper);
    [[nodiscard]] static Steps<QByteArray> pdfOf(Kit kit);

    // These do it at once.
    /// Takes the paper's size from the device, which must have no margins.
    void print(QPagedPaintDevice& device) const { printing(device).result(); }
    [[nodiscard]] QByteArray pdf() const { return pdfOf(*this).result(); }
    void savePdf(const QString& path) const;

private:
    // The kit, and what is painted on, must outlive these steps.
    Steps<Done> paint(KitPages& pages) const;
    Steps<Done> printing(QPagedPaintDevice& device) const;
    Steps<Done> printBoard(KitPages& pages) const;
    Steps<Done> printCounters(KitPages& pages) const;
    Steps<Done> printFillingList(KitPages& pages) const;
    [[nodiscard]] bool needsCounters() const;
    /// By marker; those that this machine has no arrow for are left out.
    [[nodiscard]] std::vector<int> countersNeeded() const;

    Machine m_machine;
    KitOptions m_options;
    /// Its name, if it has one.
    QString m_robot;
    std::optional<Handout> m_handout;
};

} // namespace hexapawn
