#pragma once

#include <QScrollArea>

namespace hexapawn {

class Kit;

/// The kit's pages, one below another. Not QPrintPreviewWidget: that needs a QPrinter, whose
/// constructor waits for the print server.
class KitPreview : public QScrollArea {
    Q_OBJECT

public:
    explicit KitPreview(QWidget* parent);

    void display(const Kit& kit);
    [[nodiscard]] int pageCount() const;
};

} // namespace hexapawn
