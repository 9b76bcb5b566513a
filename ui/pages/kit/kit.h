#pragma once

#include "core/machine/machine.h"
#include "ui/pages/kit/paper.h"

#include <QCoreApplication>
#include <QRectF>

class QPagedPaintDevice;

namespace hexapawn {

class KitPages;

struct KitOptions {
    /// In millimetres.
    static constexpr QSize smallestLabel{30, 20};
    static constexpr QSize largestLabel{100, 70};

    QPageSize::PageSizeId paper = localPaper();
    QSize label{50, 34};
};

/// Everything needed to build a machine from real matchboxes. All of it throws `Refusal`.
class Kit {
    Q_DECLARE_TR_FUNCTIONS(Kit)

public:
    /// Refuses a machine with too many boxes to build.
    Kit(Machine machine, const KitOptions& options, QString robot = {});

    [[nodiscard]] QPageSize::PageSizeId paper() const { return m_options.paper; }
    void paint(KitPages& pages) const;
    /// Takes the paper's size from the device, which must have no margins.
    void print(QPagedPaintDevice& device) const;
    [[nodiscard]] QByteArray pdf() const;
    void savePdf(const QString& path) const;

private:
    void printBoard(KitPages& pages) const;
    void printCounters(KitPages& pages) const;
    void printFillingList(KitPages& pages) const;
    /// By marker; those that this machine has no arrow for are left out.
    [[nodiscard]] std::vector<int> countersNeeded() const;

    Machine m_machine;
    KitOptions m_options;
    /// Its name, if it has one.
    QString m_robot;
};

} // namespace hexapawn
