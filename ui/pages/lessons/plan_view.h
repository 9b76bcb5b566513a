#pragma once

#include "ui/pages/lessons/reading_sheet.h"
#include "ui/pages/lessons/unit_pages.h"

class QBoxLayout;
class QGridLayout;

namespace hexapawn {

/// A lesson's plan for the teacher, with a button for each sheet and each step.
class PlanView : public ReadingSheet {
    Q_OBJECT

public:
    PlanView(LessonId lesson, QWidget* parent);

signals:
    void sheetWanted(hexapawn::UnitPages::Sheet sheet);
    void setUpWanted(const hexapawn::PlanStep& step);
    void linkWanted(const hexapawn::Link& link);

protected:
    void fit() override;

private:
    QWidget* listCard(const QString& heading, const QStringList& points);
    QWidget* exchangeCard(const QString& heading, const std::vector<Exchange>& exchanges);
    void addPair(QWidget* left, QWidget* right, int rightShare);
    void addSheets();
    void addStep(const Plan& plan, int index);

    /// They lie side by side unless the view is narrow.
    QList<QBoxLayout*> m_rows;
    QGridLayout* m_sheetGrid = nullptr;
    QList<QWidget*> m_sheets;
    QList<QWidget*> m_steps;
    QList<QWidget*> m_replies;
    QList<QWidget*> m_stepButtons;
};

} // namespace hexapawn
