#pragma once

#include "ui/pages/experiments/experiment_runner.h"

class QWidget;

namespace hexapawn {

class ExperimentWindow;

/// The experiments, which outlive any one window that shows them.
class Laboratory {
public:
    explicit Laboratory(QWidget* parent) : m_parent(parent) {}
    ~Laboratory();
    Q_DISABLE_COPY_MOVE(Laboratory)

    void show();
    /// Replaces the window by one in the current language that is otherwise the same.
    void retranslate();

private:
    QWidget* m_parent;
    ExperimentRunner m_runner;
    ExperimentWindow* m_window = nullptr;
};

} // namespace hexapawn
