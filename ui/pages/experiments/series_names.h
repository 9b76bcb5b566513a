#pragma once

#include "core/play/experiment.h"

#include <QColor>
#include <QCoreApplication>
#include <QStringList>

namespace hexapawn {

/// Names each of a run's set-ups by what sets it apart.
class SeriesNames {
    Q_DECLARE_TR_FUNCTIONS(SeriesNames)

public:
    explicit SeriesNames(const std::vector<ExperimentResult>& results);

    /// A, B, C or D.
    static QString letterOf(int series) { return QChar('A' + series); }
    static QColor colorOf(int series);
    /// The letter, with the first of its own facts.
    [[nodiscard]] QString shortNameOf(int series) const;

    QStringList common;
    QList<QStringList> own;

private:
    static QString ruleOf(const Setup& setup);
};

} // namespace hexapawn
