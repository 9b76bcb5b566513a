#include "ui/pages/kit/kit_preview.h"

#include "ui/pages/kit/kit.h"
#include "ui/pages/kit/kit_pages.h"

#include <QPicture>
#include <QVBoxLayout>

namespace hexapawn {
namespace {

class PreviewSheet : public QWidget {
public:
    explicit PreviewSheet(QSizeF paper) : m_paper(paper) {}

    QPicture& picture() { return m_picture; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override {
        return qRound(width * m_paper.height() / m_paper.width());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::white);
        painter.setPen(Qt::black); // A picture starts with the pen that it finds.
        painter.scale(width() / m_paper.width(), width() / m_paper.width());
        painter.drawPicture(0, 0, m_picture);
    }

private:
    QSizeF m_paper;
    QPicture m_picture;
};

} // namespace

KitPreview::KitPreview(QWidget* parent) : QScrollArea(parent) {
    setAccessibleName(tr("Preview"));
    setBackgroundRole(QPalette::Dark);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setWidgetResizable(true);
    auto* column = new QWidget;
    column->setLayout(new QVBoxLayout);
    setWidget(column);
}

void KitPreview::display(const Kit& kit) {
    qDeleteAll(widget()->findChildren<QWidget*>());
    const QSizeF paper = QPageSize(kit.paper()).size(QPageSize::Millimeter) * mm;
    QPainter painter;
    const auto addSheet = [&] {
        if (painter.isActive()) {
            painter.end();
        }
        auto* sheet = new PreviewSheet(paper);
        widget()->layout()->addWidget(sheet);
        sheet->show(); // At once, so that the view keeps its place.
        painter.begin(&sheet->picture());
        painter.setRenderHint(QPainter::Antialiasing);
    };
    addSheet();
    KitPages pages(painter, paper, addSheet);
    kit.paint(pages);
}

int KitPreview::pageCount() const {
    return widget()->layout()->count();
}

} // namespace hexapawn
