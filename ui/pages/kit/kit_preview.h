#pragma once

#include "ui/model/work/job.h"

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
    /// Waits for the pages.
    [[nodiscard]] int pageCount();

private:
    Job m_job{this, Job::Place::MainThread};
};

} // namespace hexapawn
