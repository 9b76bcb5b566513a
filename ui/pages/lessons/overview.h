#pragma once

#include "core/formats/link.h"
#include "ui/pages/lessons/reading_sheet.h"

class QGridLayout;

namespace hexapawn {

/// The four things to find out, and after them the boxes and the dials beside a chatbot.
class Overview : public ReadingSheet {
    Q_OBJECT

public:
    /// The comparison alone has larger letters, for a projector.
    enum class Extent : std::uint8_t { Whole, Comparison };

    Overview(Extent extent, QWidget* parent);

signals:
    void chosen(hexapawn::Inquiry inquiry);

protected:
    void fit() override;

private:
    void addInquiries();
    void addComparison();

    QGridLayout* m_inquiryGrid = nullptr;
    QList<QWidget*> m_inquiries;

    QGridLayout* m_table = nullptr;
    /// For each machine: its head, and then its answer to each question.
    QList<QList<QWidget*>> m_cells;
};

} // namespace hexapawn
