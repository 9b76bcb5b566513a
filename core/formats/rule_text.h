#pragma once

#include "core/brain.h"

#include <QCoreApplication>

namespace hexapawn {

/// Sentences about the rules that both the window and the files' messages need.
class RuleText {
    Q_DECLARE_TR_FUNCTIONS(RuleText)

public:
    static QString of(MoveFault fault);
    static QString of(Standstill standstill);
};

inline QString textOf(const auto& notation) {
    return QString::fromStdString(notation.text());
}

} // namespace hexapawn
