#pragma once

#include "core/base/steps.h"
#include "ui/look/paint/theme.h"

#include <QStringList>

#include <variant>

class QPainter;
class QRectF;

class QTextDocument;

namespace hexapawn {

class KitPages;

/// A page of a lesson, as blocks that can be printed or written to a document for editing.
struct Handout {
    struct Heading {
        QString text;
    };
    struct Paragraph {
        QString text;
        /// A bullet, a number or minutes, in the margin.
        QString mark{};
        /// In bold, on a line before the text.
        QString lead{};
    };
    struct Picture {
        std::function<void(QPainter&, const QRectF&, const Theme&)> paint;
        QString caption{};
        /// For a height of 1.
        double width = 1;
    };
    struct Pictures {
        std::vector<Picture> row;
        /// In millimetres.
        double height = 25;
    };
    /// To write on.
    struct Lines {
        int count = 2;
    };
    /// To fill in. The first row holds the headings.
    struct Table {
        QList<QStringList> rows;
    };
    using Block = std::variant<Heading, Paragraph, Pictures, Lines, Table>;

    QString title;
    std::vector<Block> blocks{};

    /// On one page, with smaller letters if that takes them. Only what is still too long runs on.
    void print(KitPages& pages) const;
    void setInto(QTextDocument& document, const Theme& theme) const;
    /// As OpenDocument text. Throws `Refusal`.
    [[nodiscard]] QByteArray editable(const Theme& theme) const;
};

/// A handout that the kit's dialog offers.
struct HandoutSource {
    QString name;
    /// Without a suffix.
    QString fileName;
    std::function<Steps<Handout>()> make;
};

} // namespace hexapawn
