#include "ui/pages/kit/kit_preview.h"

#include "ui/pages/kit/kit.h"
#include "ui/pages/kit/kit_pages.h"

#include <QPicture>
#include <QVBoxLayout>

namespace hexapawn {
namespace {

class PreviewSheet : public QWidget {
public:
    PreviewSheet(QSizeF paper, const QPicture& picture) : m_paper(paper), m_picture(picture) {}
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
    const QSizeF paper = QPageSize(kit.paper()).size(QPageSize::Millimeter) * mm;
    m_job.cancel();
    m_job.add(Kit::picturesOf(kit, paper), [this, paper](const std::deque<QPicture>& pictures) {
        qDeleteAll(widget()->findChildren<QWidget*>());
        for (const QPicture& picture : pictures) {
            auto* sheet = new PreviewSheet(paper, picture);
            widget()->layout()->addWidget(sheet);
            sheet->show(); // At once, so that the view keeps its place.
        }
    });
}

int KitPreview::pageCount() {
    m_job.finish();
    return widget()->layout()->count();
}

} // namespace hexapawn
