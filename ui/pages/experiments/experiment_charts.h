#pragma once

#include "core/play/experiment.h"
#include "ui/look/paint/axes.h"
#include "ui/look/views/parts_widget.h"

namespace hexapawn {

bool anyBecameUnbeatable(const std::vector<ExperimentResult>& results);

/// Two charts and their legend: the share of games won, and the games until unbeatable or, failing
/// that, until the beads ran out.
class ExperimentCharts : public PartsWidget {
    Q_OBJECT

public:
    explicit ExperimentCharts(QWidget* parent);

    /// One chart above the other, for a narrow page.
    void setStacked(bool isStacked);
    void setResults(std::vector<ExperimentResult> results);
    [[nodiscard]] QImage picture() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paint(QPainter& painter, const QRectF& rect, double em) const;
    [[nodiscard]] GameAxis paintFrame(QPainter& painter, const QRectF& rect, const QString& title,
                                      double em) const;
    void paintShares(QPainter& painter, const QRectF& rect, double em) const;
    void paintHistogram(QPainter& painter, const QRectF& rect, double em) const;
    void paintLegend(QPainter& painter, const QRectF& rect, double em) const;

    std::vector<ExperimentResult> m_results;
};

} // namespace hexapawn
