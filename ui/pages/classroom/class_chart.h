#pragma once

#include "ui/look/paint/axes.h"
#include "ui/look/views/parts_widget.h"
#include "ui/pages/classroom/class_figures.h"

#include <QPaintEvent>

namespace hexapawn {

/// Every group's curve on one chart, under the class's result.
class ClassChart : public PartsWidget {
    Q_OBJECT

public:
    ClassChart(const ClassFigures& figures, QWidget* parent)
        : PartsWidget(QAccessible::Chart, parent), m_figures(figures) {}

    /// Call whenever the figures have changed. The row with that index stands out.
    void display(int chosenRow);
    /// The class's. It takes effect with `display`.
    void setTitle(const QString& title) { m_title = title; }
    void paint(QPainter& painter, const QRectF& rect, double em) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintCurve(QPainter& painter, const GameAxis& axis, int row, double em) const;
    void paintNames(QPainter& painter, const GameAxis& axis, const QRectF& column, double em) const;
    void paintCrown(QPainter& painter, const GameAxis& axis, const ClassFigures::Row& row,
                    double em) const;
    void paintPoolsName(QPainter& painter, const GameAxis& axis, double em) const;
    void paintTitle(QPainter& painter, const QRectF& rect, double em) const;
    void paintInvitation(QPainter& painter) const;

    const ClassFigures& m_figures;
    QString m_title;
    int m_chosen = -1;
};

} // namespace hexapawn
