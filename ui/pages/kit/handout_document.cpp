#include "core/base/refusal.h"
#include "ui/look/paint/drawing.h"
#include "ui/pages/kit/handout.h"
#include "ui/pages/kit/kit_pages.h"

#include <QBuffer>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextDocumentWriter>
#include <QTextTable>

namespace hexapawn {
namespace {

/// The writer takes a document's pixels for those of a screen with 96 to the inch.
constexpr double pixelsPerMillimetre = 96 / 25.4;
/// In millimetres. It fits between the usual margins of A4 and of Letter.
constexpr double textWidth = 165;

class DocumentSetter {
public:
    DocumentSetter(QTextDocument& document, const Theme& theme)
        : m_document(document), m_cursor(&document), m_theme(theme) {}

    void addText(const QString& text, double points, QFont::Weight weight = QFont::Normal,
                 double above = 4) {
        QTextBlockFormat block;
        block.setTopMargin(above);
        if (m_cursor.block().length() > 1) {
            m_cursor.insertBlock();
        }
        m_cursor.setBlockFormat(block);
        m_cursor.insertText(text, lettersOf(points, weight));
    }

    void operator()(const Handout::Heading& heading) { addText(heading.text, 13, QFont::Bold, 10); }
    void operator()(const Handout::Paragraph& paragraph) {
        QStringList lead{paragraph.mark, paragraph.lead, QString()};
        lead.removeAll(QString());
        addText(lead.isEmpty() ? QString() : lead.join(u' ') + u' ', bodyPoints, QFont::Bold, 10);
        m_cursor.insertText(paragraph.text, lettersOf(bodyPoints));
    }
    void operator()(const Handout::Lines& lines) {
        constexpr int underscores = 70;
        for (int line = 0; line < lines.count; ++line) {
            addText(QString(underscores, u'_'), bodyPoints, QFont::Normal, 10);
        }
    }
    void operator()(const Handout::Table& table) {
        const auto columns = static_cast<int>(table.rows.first().size());
        QTextTable* grid =
            addTable(static_cast<int>(table.rows.size()), std::vector(columns, 1.0), true);
        for (int row = 0; row < grid->rows(); ++row) {
            for (int column = 0; column < columns; ++column) {
                cursorIn(*grid, row, column)
                    .insertText(table.rows[row].value(column),
                                lettersOf(bodyPoints - 1, row == 0 ? QFont::Bold : QFont::Normal));
            }
        }
    }
    void operator()(const Handout::Pictures& pictures) {
        std::vector<double> widths(pictures.row.size());
        std::ranges::transform(pictures.row, widths.begin(), &Handout::Picture::width);
        const double height =
            std::min(pictures.height, 0.88 * textWidth / std::reduce(widths.begin(), widths.end()));
        // The writer makes a cell of each paragraph, so each line of the captions gets a row.
        QTextTable* grid = addTable(1, widths, false);
        for (int column = 0; const Handout::Picture& picture : pictures.row) {
            cursorIn(*grid, 0, column)
                .insertImage(imageOf(picture, {picture.width * height, height}));
            for (int row = 1;
                 const QString& line : picture.caption.split(u'\n', Qt::SkipEmptyParts)) {
                grid->resize(std::max(grid->rows(), row + 1), grid->columns());
                cursorIn(*grid, row++, column).insertText(line, lettersOf(bodyPoints - 1));
            }
            ++column;
        }
    }

private:
    static constexpr double bodyPoints = 11;

    static QTextCharFormat lettersOf(double points, QFont::Weight weight = QFont::Normal) {
        QTextCharFormat format;
        format.setFontPointSize(points);
        format.setFontWeight(weight);
        return format;
    }

    static QTextCursor cursorIn(const QTextTable& table, int row, int column) {
        QTextCursor cursor = table.cellAt(row, column).firstCursorPosition();
        QTextBlockFormat centred;
        centred.setAlignment(Qt::AlignHCenter);
        cursor.setBlockFormat(centred);
        return cursor;
    }

    QTextTable* addTable(int rows, const std::vector<double>& shares, bool hasLines) {
        QTextTableFormat format;
        format.setBorder(hasLines ? 1 : 0);
        format.setBorderBrush(Qt::black);
        format.setBorderStyle(hasLines ? QTextFrameFormat::BorderStyle_Solid
                                       : QTextFrameFormat::BorderStyle_None);
        format.setCellPadding(4);
        format.setBorderCollapse(true);
        QList<QTextLength> widths; // The writer takes these for points.
        for (const double share : shares) {
            widths << QTextLength(QTextLength::FixedLength,
                                  textWidth * 72 / 25.4 * share /
                                      std::reduce(shares.begin(), shares.end()));
        }
        format.setColumnWidthConstraints(widths);
        QTextTable* table = m_cursor.insertTable(rows, static_cast<int>(shares.size()), format);
        m_cursor.movePosition(QTextCursor::End);
        return table;
    }

    QTextImageFormat imageOf(const Handout::Picture& picture, QSizeF millimetres) {
        // In the kit's units, ten to a millimetre, with a margin for outlines.
        QImage image((millimetres * mm).toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        {
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            picture.paint(painter, shrunk(image.rect(), 0.6 * mm), m_theme);
        }
        QTextImageFormat format;
        format.setName(QStringLiteral("picture-%1").arg(++m_pictures));
        format.setWidth(millimetres.width() * pixelsPerMillimetre);
        format.setHeight(millimetres.height() * pixelsPerMillimetre);
        format.setQuality(100); // Anything else asks for JPEG.
        m_document.addResource(QTextDocument::ImageResource, QUrl(format.name()), image);
        return format;
    }

    QTextDocument& m_document;
    QTextCursor m_cursor;
    const Theme& m_theme;
    int m_pictures = 0;
};

} // namespace

void Handout::setInto(QTextDocument& document, const Theme& theme) const {
    DocumentSetter setter(document, theme);
    setter.addText(title, 18, QFont::Bold, 0);
    for (const Block& block : blocks) {
        std::visit(setter, block);
    }
}

QByteArray Handout::editable(const Theme& theme) const {
    QTextDocument document;
    setInto(document, theme);
    QBuffer buffer;
    if (!QTextDocumentWriter(&buffer, "ODF").write(&document)) {
        throw Refusal(KitPages::tr("this copy of Qt cannot write OpenDocument files"));
    }
    return buffer.data();
}

} // namespace hexapawn
